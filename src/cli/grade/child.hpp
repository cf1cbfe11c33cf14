#pragma once

#include <string>
#include <vector>

#include <sys/types.h>

#include "cli/io/files.hpp"
#include "cli/io/stop.hpp"

namespace tessera::cli {

struct Program {
  std::vector<std::string> command;
  std::string folder;  ///< Where it runs; empty for the current one.
};

struct CannotRun : FileError {
  using FileError::FileError;
};

/// A program started without a shell, in a process group of its own, with nothing to read. It ends
/// with this object at the latest, and so does all that it started.
class Child {
 public:
  /// `out` and `err` are the descriptors that it writes to. Throws CannotRun.
  Child(Program program, int out, int err);
  ~Child() { end(); }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  [[nodiscard]] bool is_running() const;

  /// Ends whatever still runs, and returns the program's status as `waitpid` gives it.
  int end();

 private:
  std::vector<pid_t> bystanders_;  ///< Children that this process had before.
  pid_t id_ = 0;
  int status_ = 0;
  Cleanup cleanup_{[this] { end(); }};
};

}  // namespace tessera::cli
