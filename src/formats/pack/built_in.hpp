#pragma once

#include <string_view>
#include <vector>

#include "tessera/puzzle.hpp"

namespace tessera::formats {

/// The names of the sets that a grid has.
std::vector<std::string_view> built_in_sets(GridKind grid);

/// As `built_in_pieces`, and throws InputError too for a set of another grid.
std::vector<Piece> built_in_pieces_on(GridKind grid, std::string_view set);

}  // namespace tessera::formats
