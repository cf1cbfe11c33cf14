#pragma once

#include <vector>

#include "tessera/sudoku.hpp"
#include "tessera/sudoku_variants.hpp"

namespace tessera::sudoku {

/// For each cell, the others that cannot hold the same digit, ascending. Cells are numbered in
/// reading order from 0.
using Peers = std::vector<std::vector<int>>;

/// Those of its row, its column and its box. Throws InputError for a box that is not valid.
Peers peers(Box box);

namespace variants {

/// Those of its row, its column and its region, and those that a rule against repeats adds.
/// Throws InputError for a puzzle that is not valid.
Peers peers(const Puzzle& puzzle);

}  // namespace variants
}  // namespace tessera::sudoku
