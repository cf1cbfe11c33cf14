#pragma once

#include <string_view>

#include "tessera/puzzle_file.hpp"

namespace tessera::formats {

/// As `read_burrtools`, with what else the file says.
PuzzleFile read_burrtools_file(std::string_view bytes, int problem);

}  // namespace tessera::formats
