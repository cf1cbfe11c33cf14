#pragma once

#include <string>

#include <sys/stat.h>

// The files that this process has used, so that no output takes the place of an input, whichever of
// the two is opened first.

namespace tessera::cli {

enum class Use {
  input,
  output,  ///< Takes the place of what was there.
  stream,  ///< Written through a descriptor, which others may share.
};

/// What tells a file from all others, whatever its name.
std::string identity_of(const struct stat& status);

/// Records the use of a file, which the user calls `path`. Throws FileError if one of its uses
/// would undo another.
void claim(const std::string& identity, Use use, const std::string& path);

}  // namespace tessera::cli
