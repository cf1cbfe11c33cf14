#pragma once

#include <cstddef>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "tessera/error.hpp"

namespace tessera::cli {

/// A fault in, or a failure on, one file. `what()` is "FILE:LINE: cause" or "FILE: cause".
class FileError : public std::runtime_error {
 public:
  FileError(const std::string& path, const std::string& cause, std::size_t line = 0);
  FileError(const std::string& path, const InputError& error);
};

/// Throws the FileError for `errno`.
[[noreturn]] void fail_to_write(const std::string& path);

/// An open file's number, or -1. It is closed with the object.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  ~Descriptor();
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }

 private:
  int number_;
};

/// A file, or standard input for "-", open for reading. No output may then take its place.
/// Throws FileError.
class InputFile {
 public:
  explicit InputFile(std::string path);

  /// True if `read` would not have to wait, now or after at most this long.
  [[nodiscard]] bool is_ready(int milliseconds = 0) const;

  /// Reads what is ready into `buffer` and returns how many bytes that was; 0 at the end.
  /// A signal, or the time limit passing while it waits, makes it throw Abandoned.
  std::size_t read(std::span<char> buffer);

 private:
  void wait_for_input() const;

  std::string path_;
  Descriptor file_;
  bool is_ordinary_ = false;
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

/// Saves a file of the program's own, such as a checkpoint: see `AtomicFile::Kind::state`.
void write_file(const std::string& path, std::string_view bytes);

/// Writes text to standard output, through a buffer, with its C1 controls escaped. Throws FileError
/// when that fails.
void print(std::string_view text);
void print_bytes(std::string_view bytes);
void flush_output();

/// Writes a line to standard error, with all its controls escaped.
void print_note(std::string_view line);

}  // namespace tessera::cli
