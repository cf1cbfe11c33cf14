#pragma once

#include <vector>

#include "tessera/cell.hpp"

namespace tessera::render {

/// The closed outlines round cells of one layer, given in reading order, and round their holes. An
/// outline lists its corners; a corner is named by the cell to its lower right.
std::vector<std::vector<Cell>> outlines_of(const std::vector<Cell>& cells);

}  // namespace tessera::render
