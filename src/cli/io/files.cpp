#include "cli/io/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/text/escape.hpp"
#include "formats/text/lines.hpp"

namespace tessera::cli {
namespace {

std::string locate(const std::string& path, std::size_t line) {
  const std::string name = path == "-" ? "standard input" : path;
  return line == 0 ? name : name + ":" + std::to_string(line);
}

[[noreturn]] void fail_to_read(const std::string& path) {
  if (errno == EISDIR) throw FileError(path, "this is a folder, not a file");
  throw FileError(path, std::string("cannot read: ") + std::strerror(errno));
}

[[noreturn]] void fail_to_write(const std::string& path) {
  throw FileError(path, std::string("cannot write: ") + std::strerror(errno));
}

std::string follow_links(const std::string& path) {
  const std::unique_ptr<char, decltype(&std::free)> real(realpath(path.c_str(), nullptr),
                                                         &std::free);
  return real ? real.get() : path;
}

mode_t mode_for_new_file() {
  static const mode_t mask = [] {
    const mode_t current = umask(0);
    umask(current);
    return current;
  }();
  return 0666 & ~mask;
}

}  // namespace

FileError::FileError(const std::string& path, const std::string& cause, std::size_t line)
    : std::runtime_error(locate(path, line) + ": " + cause) {}

FileError::FileError(const std::string& path, const InputError& error)
    : FileError(path, error.what(), error.line()) {}

InputFile::InputFile(std::string path) : path_(std::move(path)) {
  descriptor_ = path_ == "-" ? STDIN_FILENO : open(path_.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor_ < 0) fail_to_read(path_);
}

InputFile::~InputFile() {
  if (path_ != "-") close(descriptor_);
}

std::size_t InputFile::read(std::span<char> buffer) {
  while (true) {
    const ssize_t size = ::read(descriptor_, buffer.data(), buffer.size());
    if (size >= 0) return static_cast<std::size_t>(size);
    if (errno != EINTR) fail_to_read(path_);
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

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)), target_(follow_links(path_)) {
  struct stat status {};
  const bool exists = stat(target_.c_str(), &status) == 0;
  if (exists && !S_ISREG(status.st_mode)) {
    descriptor_ = open(target_.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail_to_write(path_);
    return;
  }
  temporary_ = target_ + ".part-XXXXXX";
  descriptor_ = mkstemp(temporary_.data());
  if (descriptor_ < 0) fail_to_write(path_);
  fchmod(descriptor_, exists ? status.st_mode & 0777 : mode_for_new_file());
}

AtomicFile::~AtomicFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t size = ::write(descriptor_, bytes.data(), bytes.size());
    if (size < 0 && errno != EINTR) fail_to_write(path_);
    if (size > 0) bytes.remove_prefix(static_cast<std::size_t>(size));
  }
}

void AtomicFile::commit() {
  if (!temporary_.empty() && fsync(descriptor_) != 0) fail_to_write(path_);
  if (close(std::exchange(descriptor_, -1)) != 0) fail_to_write(path_);
  if (!temporary_.empty() && rename(temporary_.c_str(), target_.c_str()) != 0) fail_to_write(path_);
  temporary_.clear();
}

void write_file(const std::string& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

void print(std::string_view text) {
  if (!text.empty() && std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    fail_to_write("standard output");
  }
}

void flush_output() {
  if (std::fflush(stdout) != 0) fail_to_write("standard output");
}

void print_note(std::string_view line) {
  // Notes repeat names from files and from the command line.
  std::string text;
  for (const std::string_view part : formats::split_lines(line)) {
    text += formats::escape_controls(part) + '\n';
  }
  std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace tessera::cli
