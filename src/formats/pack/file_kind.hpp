#pragma once

#include <string_view>

#include "tessera/puzzle_file.hpp"

namespace tessera::formats {

using tessera::FileKind;

/// What a file holds, by its extension if that is .toml, .xmpuzzle or .dlx, or else by its start.
/// A file that is like none of the others is taken for `fallback`, whose reader will say more.
FileKind kind_of_file(std::string_view name, std::string_view bytes, FileKind fallback);

}  // namespace tessera::formats
