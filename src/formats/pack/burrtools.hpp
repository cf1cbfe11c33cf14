#pragma once

#include <array>
#include <string_view>

#include "tessera/puzzle_file.hpp"

namespace tessera::formats {

/// By BurrTools' numbers for them.
inline constexpr std::array burrtools_grids = {GridKind::square, GridKind::triangle,
                                               GridKind::sphere, GridKind::rhombic,
                                               GridKind::tetra_octa};

/// As `read_burrtools`, with what else the file says.
PuzzleFile read_burrtools_file(std::string_view bytes, int problem);

}  // namespace tessera::formats
