#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "cli/grade/signals.hpp"
#include "grading/verdict.hpp"

namespace tessera::cli {

/// For both streams together.
inline constexpr std::size_t max_solver_output_bytes = std::size_t{1} << 20;

/// Thrown when a signal asks this program to stop. The solver has been ended by then.
struct Interrupted {};

/// Runs someone's solver on one file at a time.
class Runner {
 public:
  explicit Runner(std::vector<std::string> command);
  ~Runner();
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;

  /// Writes `text` to a temporary file, whose absolute path becomes the command's last argument.
  grading::Run run(const std::string& text, double timeout_seconds);

 private:
  SignalWatch signals_;
  std::vector<std::string> command_;
  std::string folder_;
};

}  // namespace tessera::cli
