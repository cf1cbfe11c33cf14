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
  const Claim& first = claims.try_emplace(identity, Claim{use, path}).first->second;
  if (first.use == use) return;
  throw FileError(use == Use::output ? path : first.path,
                  "this file is also an input, and is not overwritten; name another");
}

}  // namespace tessera::cli
