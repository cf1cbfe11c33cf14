#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include <sys/stat.h>

#include "cli/io/files.hpp"
#include "cli/io/stop.hpp"

namespace tessera::cli {

/// A file that appears whole on `commit()` or not at all; what was there stays until then.
/// A device, a pipe or an open descriptor such as /dev/stdout is written as bytes come.
/// Throws FileError.
class AtomicFile {
 public:
  enum class Kind {
    result,  ///< Treated as the shell's `>` would, and refused if it is also an input.
    state,   ///< Always replaced by a rename, which is safe even against a power cut.
  };

  explicit AtomicFile(std::string path, Kind kind = Kind::result);

  /// True if `commit()` would take the place of an older file.
  [[nodiscard]] bool replaces_a_file() const { return old_.is_open(); }

  void write(std::string_view bytes);
  void commit();

 private:
  /// The name of the new bytes, which goes with this object unless it was renamed.
  struct DraftName {
    std::string path;
    Cleanup cleanup{[this] { remove(); }};

    ~DraftName() { remove(); }
    void remove();
  };

  void open_result();
  void open_state();
  void open_descriptor(int number);
  bool create_draft(const std::filesystem::path& beside, mode_t mode);
  bool copy_owner_and_mode(const struct stat& status);
  void copy_over_old();
  bool copy_range(off_t from, off_t to);

  std::string path_;
  std::filesystem::path target_;  ///< `path_` with symbolic links followed.
  Descriptor old_;                ///< The ordinary file that is there, if any.
  Descriptor sink_;               ///< The draft, or else the device, pipe or descriptor.
  DraftName draft_;               ///< Empty if there is no draft, or it cannot pass for `old_`.
  std::size_t unsynced_ = 0;
};

}  // namespace tessera::cli
