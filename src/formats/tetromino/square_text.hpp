#pragma once

#include <string>
#include <vector>

#include "tessera/square.hpp"

namespace tessera::formats {

/// The name of piece `index` among so many: A-Z then a-z, or past 52 pieces a number from 1.
std::string piece_name(int index, int pieces);

/// The index of the placement on each cell, row by row; -1 for an empty cell.
std::vector<std::vector<int>> owners_of(const Square& square);

}  // namespace tessera::formats
