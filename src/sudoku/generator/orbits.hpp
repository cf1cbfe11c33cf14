#pragma once

#include <vector>

#include "tessera/sudoku_generate.hpp"

namespace tessera::sudoku::generator {

/// Cells that a symmetry maps to each other: all have clues, or none has.
using Orbit = std::vector<int>;

std::vector<Orbit> orbits_of(int size, Symmetry symmetry);

/// Each motion of the symmetry as the cell that it takes each cell to. The first moves none.
std::vector<std::vector<int>> motions_of(int size, Symmetry symmetry);

}  // namespace tessera::sudoku::generator
