#pragma once

#include <cstddef>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "tessera/error.hpp"

namespace tessera::cli {

/// A fault in, or a failure on, one file. `what()` is "FILE:LINE: cause" or "FILE: cause".
class FileError : public std::runtime_error {
 public:
  FileError(const std::string& path, const std::string& cause, std::size_t line = 0);
  FileError(const std::string& path, const InputError& error);
};

/// A file, or standard input for "-", open for reading. Throws FileError.
class InputFile {
 public:
  explicit InputFile(std::string path);
  ~InputFile();
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;

  /// Reads what is ready into `buffer` and returns how many bytes that was; 0 at the end.
  std::size_t read(std::span<char> buffer);

 private:
  std::string path_;
  int descriptor_ = 0;
};

/// All of a file. Throws FileError past `max_mebibytes`, so an endless stream is refused too.
std::string read_file(const std::string& path, std::size_t max_mebibytes);

/// Returns `action()`, adding the file's name to an InputError that it throws.
template <class Action>
auto blaming_file(const std::string& path, Action action) {
  try {
    return action();
  } catch (const InputError& error) {
    throw FileError(path, error);
  }
}

/// A file that appears whole on `commit()` or not at all; what was there stays until then.
/// A device or a pipe is written in place. Throws FileError.
class AtomicFile {
 public:
  explicit AtomicFile(std::string path);
  ~AtomicFile();
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;

  void write(std::string_view bytes);
  void commit();

 private:
  std::string path_;
  std::string target_;     ///< `path_` with symbolic links followed.
  std::string temporary_;  ///< Empty when writing in place, and after `commit()`.
  int descriptor_ = -1;
};

void write_file(const std::string& path, std::string_view bytes);

/// Writes to standard output, through a buffer. Throws FileError when that fails.
void print(std::string_view text);
void flush_output();

/// Writes a line to standard error.
void print_note(std::string_view line);

}  // namespace tessera::cli
