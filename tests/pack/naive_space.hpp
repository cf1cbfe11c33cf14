#pragma once

#include <array>
#include <vector>

#include "tessera/puzzle.hpp"

// The grids as figures in real space, for the naive twin. Nothing here comes from src/geometry.

namespace tessera::test {

using Vector = std::array<double, 3>;

/// The corners of a cell, or the centre of a cube or ball. Empty where the grid has no cell.
std::vector<Vector> corners_in_space(GridKind grid, Cell cell);

Vector centre_in_space(GridKind grid, Cell cell);

enum class Moves { slides, rotations, reflections_too };

/// Each way to lay `cells` on some of `onto` by a rigid motion, as the cell that each lands on.
/// Unless `solid`, motions keep to the layers.
std::vector<std::vector<Cell>> congruent_lists(GridKind grid, const std::vector<Cell>& cells,
                                               const std::vector<Cell>& onto, bool solid,
                                               Moves moves);

}  // namespace tessera::test
