#include "cli/io/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/io/claims.hpp"
#include "cli/io/stop.hpp"
#include "formats/text/escape.hpp"
#include "formats/text/lines.hpp"

namespace tessera::cli {
namespace {

constexpr int poll_milliseconds = 50;
/// A time limit may be shorter than the start of the program that feeds us.
constexpr int overtime_milliseconds = 150;

std::string locate(const std::string& path, std::size_t line) {
  const std::string name = path == "-" ? "standard input" : path;
  return line == 0 ? name : name + ":" + std::to_string(line);
}

[[noreturn]] void fail_to_read(const std::string& path) {
  if (errno == EISDIR) throw FileError(path, "this is a folder, not a file");
  throw FileError(path, std::string("cannot read: ") + std::strerror(errno));
}

}  // namespace

FileError::FileError(const std::string& path, const std::string& cause, std::size_t line)
    : std::runtime_error(locate(path, line) + ": " + cause) {}

FileError::FileError(const std::string& path, const InputError& error)
    : FileError(path, error.what(), error.line()) {}

void fail_to_write(const std::string& path) {
  throw FileError(path, std::string("cannot write: ") + std::strerror(errno));
}

Descriptor::~Descriptor() {
  if (is_open()) close(number_);
}

InputFile::InputFile(std::string path) : path_(std::move(path)) {
  file_ = Descriptor(path_ == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)
                                  : open(path_.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status {};
  if (!file_.is_open() || fstat(file_.number(), &status) != 0) fail_to_read(path_);
  is_ordinary_ = S_ISREG(status.st_mode);
  if (is_ordinary_) claim(identity_of(status), Use::input, path_);
}

bool InputFile::is_ready(int milliseconds) const {
  pollfd input{file_.number(), POLLIN, 0};
  return is_ordinary_ || poll(&input, 1, milliseconds) > 0;
}

void InputFile::wait_for_input() const {
  while (!was_interrupted()) {
    const bool is_late = stop_requested();
    if (is_ready(is_late ? overtime_milliseconds : poll_milliseconds)) break;
    if (is_late) throw Abandoned();
  }
  // The same Ctrl-C may have ended the writer, and half an input must not pass for all of it.
  if (was_interrupted()) throw Abandoned();
}

std::size_t InputFile::read(std::span<char> buffer) {
  while (true) {
    if (!is_ordinary_) wait_for_input();
    const ssize_t size = ::read(file_.number(), buffer.data(), buffer.size());
    if (size >= 0) return static_cast<std::size_t>(size);
    if (errno != EINTR && (errno != EAGAIN || is_ordinary_)) fail_to_read(path_);
  }
}

std::string read_file(const std::string& path, std::size_t max_mebibytes) {
  InputFile file(path);
  std::string bytes;
  std::array<char, 4096> buffer;
  while (const std::size_t size = file.read(buffer)) {
    if (bytes.size() + size > max_mebibytes << 20) {
      throw FileError(path, "larger than the limit of " + std::to_string(max_mebibytes) + " MiB");
    }
    bytes.append(buffer.data(), size);
  }
  return bytes;
}

void print(std::string_view text) {
  if (formats::has_c1_control(text)) {
    print_bytes(formats::escape_c1_controls(text));
  } else {
    print_bytes(text);
  }
}

void print_bytes(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size()) {
    fail_to_write("standard output");
  }
}

void flush_output() {
  if (std::fflush(stdout) != 0) fail_to_write("standard output");
}

void print_note(std::string_view line) {
  if (pipe_is_broken()) return;
  // Notes repeat names from files and from the command line.
  std::string text;
  for (const std::string_view part : formats::split_lines(line)) {
    text += formats::escape_controls(part) + '\n';
  }
  std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace tessera::cli
