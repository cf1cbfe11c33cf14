#include "cli/io/claims.hpp"

#include <map>
#include <mutex>

#include "cli/io/files.hpp"

namespace tessera::cli {
namespace {

struct Claim {
  Use use;
  std::string path;
};

}  // namespace

std::string identity_of(const struct stat& status) {
  return std::to_string(status.st_dev) + ':' + std::to_string(status.st_ino);
}

void claim(const std::string& identity, Use use, const std::string& path) {
  static std::mutex mutex;
  static std::map<std::string, Claim> claims;
  const std::lock_guard lock(mutex);
  const auto [entry, is_new] = claims.try_emplace(identity, Claim{use, path});
  const Claim& first = entry->second;
  if ((first.use == Use::input) != (use == Use::input)) {
    throw FileError(use == Use::input ? first.path : path,
                    "this file is also an input, and is not overwritten; name another");
  }
  if (!is_new && (first.use == Use::output || use == Use::output)) {
    throw FileError(path, "two outputs cannot share this file; name another");
  }
}

}  // namespace tessera::cli
