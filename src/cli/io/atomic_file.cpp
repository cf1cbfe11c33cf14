#include "cli/io/atomic_file.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cstdio>
#include <optional>
#include <utility>

#include <fcntl.h>
#include <unistd.h>

#include "cli/io/claims.hpp"
#include "core/system.hpp"

namespace tessera::cli {
namespace {

namespace fs = std::filesystem;

constexpr int max_links = 40;
constexpr std::size_t max_stem_bytes = 200;
/// Syncing as we go keeps the last sync short, which a stop has to wait for.
constexpr std::size_t sync_bytes = std::size_t{16} << 20;

/// The descriptor that a path such as /dev/fd/3 names. Its folder has no links in it.
std::optional<int> descriptor_named(const fs::path& path) {
  if (!lists_own_descriptors(path.parent_path().string())) return std::nullopt;
  const std::string name = path.filename().string();
  int number = 0;
  const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), number);
  if (error != std::errc{} || *end != '\0') return std::nullopt;
  return number;
}

/// Where `path` leads, whether or not a file is there. What is wrong with it shows on opening.
fs::path follow_links(fs::path path) {
  for (int links = 0; links < max_links; ++links) {
    std::error_code error;
    const fs::path folder = fs::canonical(path.has_parent_path() ? path.parent_path() : ".", error);
    if (error) break;
    path = folder / path.filename();
    const fs::path next = fs::read_symlink(path, error);
    if (error || descriptor_named(path)) break;
    path = folder / next;
  }
  return path;
}

struct stat status_of(const Descriptor& file) {
  struct stat status {};
  fstat(file.number(), &status);
  return status;
}

}  // namespace

void AtomicFile::DraftName::remove() {
  const auto lock = lock_out_backstop();
  if (!path.empty()) unlink(std::exchange(path, "").c_str());
}

AtomicFile::AtomicFile(std::string path, Kind kind)
    : path_(std::move(path)), target_(follow_links(path_)) {
  if (const std::optional<int> number = descriptor_named(target_)) {
    open_descriptor(*number);
  } else if (kind == Kind::result) {
    open_result();
  } else {
    open_state();
  }
}

void AtomicFile::open_descriptor(int number) {
  // One that closes on exec was opened by this program, not handed to it.
  if (fcntl(number, F_GETFD) != 0 || (fcntl(number, F_GETFL) & O_ACCMODE) == O_RDONLY) {
    errno = EBADF;
    fail_to_write(path_);
  }
  sink_ = Descriptor(fcntl(number, F_DUPFD_CLOEXEC, 0));
  if (!sink_.is_open()) fail_to_write(path_);
  claim(identity_of(status_of(sink_)), Use::stream, path_);
}

void AtomicFile::open_result() {
  Descriptor existing(open(path_.c_str(), O_WRONLY | O_NOCTTY | O_CLOEXEC));
  if (!existing.is_open()) {
    if (errno != ENOENT || !target_.has_filename()) fail_to_write(path_);
    claim(target_.string(), Use::output, path_);
    if (!create_draft(target_, 0666)) fail_to_write(path_);
    return;
  }
  const struct stat status = status_of(existing);
  if (!S_ISREG(status.st_mode)) {
    sink_ = std::move(existing);
    return;
  }
  claim(identity_of(status), Use::output, path_);
  claim(target_.string(), Use::output, path_);
  old_ = std::move(existing);

  const bool is_beside = create_draft(target_, 0600);
  if (!is_beside && !create_draft(fs::temp_directory_path() / "tessera", 0600)) {
    fail_to_write(path_);
  }
  const bool passes_for_old =
      is_beside && status.st_nlink == 1 && copy_owner_and_mode(status) &&
      extended_attributes(sink_.number()) == extended_attributes(old_.number());
  if (!passes_for_old) draft_.remove();
}

void AtomicFile::open_state() {
  claim(target_.string(), Use::input, path_);
  struct stat status {};
  const bool exists = stat(target_.c_str(), &status) == 0;
  if (exists && !S_ISREG(status.st_mode)) {
    open_result();
    return;
  }
  if (!create_draft(target_, 0666)) fail_to_write(path_);
  if (exists) copy_owner_and_mode(status);
}

/// Not mkstemp: `mode` must pass through the umask and the folder's default access list.
bool AtomicFile::create_draft(const fs::path& beside, mode_t mode) {
  const bool is_long = beside.filename().string().size() > max_stem_bytes;
  const std::string stem = (is_long ? beside.parent_path() / "tessera" : beside).string();
  const auto lock = lock_out_backstop();
  for (long number = getpid();; ++number) {
    const std::string name = stem + ".part-" + std::to_string(number);
    sink_ = Descriptor(open(name.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (sink_.is_open()) draft_.path = name;
    if (sink_.is_open() || errno != EEXIST) return sink_.is_open();
  }
}

bool AtomicFile::copy_owner_and_mode(const struct stat& status) {
  const bool has_owner = fchown(sink_.number(), status.st_uid, status.st_gid) == 0;
  return fchmod(sink_.number(), status.st_mode & (has_owner ? 07777 : 0700)) == 0 && has_owner;
}

void AtomicFile::write(std::string_view bytes) {
  unsynced_ += bytes.size();
  while (!bytes.empty()) {
    const ssize_t size = ::write(sink_.number(), bytes.data(), bytes.size());
    if (size < 0 && errno != EINTR) fail_to_write(path_);
    if (size > 0) bytes.remove_prefix(static_cast<std::size_t>(size));
  }
  if (unsynced_ < sync_bytes || draft_.path.empty()) return;
  if (fsync(sink_.number()) != 0) fail_to_write(path_);
  unsynced_ = 0;
}

void AtomicFile::commit() {
  const auto lock = lock_out_backstop();
  if (!draft_.path.empty()) {
    if (fsync(sink_.number()) != 0) fail_to_write(path_);
    if (rename(draft_.path.c_str(), target_.c_str()) == 0) {
      draft_.path.clear();
      return;
    }
    // A file that is mounted into a container can be written, but not replaced.
    if (!old_.is_open()) fail_to_write(path_);
  }
  if (old_.is_open()) copy_over_old();
}

/// What lies past the old end is written first, so that a full disk leaves the old bytes whole.
void AtomicFile::copy_over_old() {
  const off_t old_size = status_of(old_).st_size;
  const off_t size = status_of(sink_).st_size;
  if (!copy_range(old_size, size)) {
    const int cause = errno;
    if (ftruncate(old_.number(), old_size) == 0) errno = cause;
    fail_to_write(path_);
  }
  if (!copy_range(0, std::min(old_size, size)) || ftruncate(old_.number(), size) != 0 ||
      fsync(old_.number()) != 0) {
    fail_to_write(path_);
  }
}

bool AtomicFile::copy_range(off_t from, off_t to) {
  std::array<char, 1 << 16> buffer;
  while (from < to) {
    const auto wanted = static_cast<std::size_t>(std::min<off_t>(to - from, buffer.size()));
    const ssize_t size = pread(sink_.number(), buffer.data(), wanted, from);
    if (size <= 0) return false;
    const ssize_t written = pwrite(old_.number(), buffer.data(), size, from);
    if (written <= 0) return false;
    from += written;
  }
  return true;
}

void write_file(const std::string& path, std::string_view bytes) {
  AtomicFile file(path, AtomicFile::Kind::state);
  file.write(bytes);
  file.commit();
}

}  // namespace tessera::cli
