#pragma once

#include <array>
#include <span>
#include <vector>

#include "tessera/cell.hpp"

namespace tessera::geometry {

/// From a cell to those that share an edge or a face with it; the first four stay in its layer.
inline constexpr std::array<Cell, 6> neighbour_steps = {
    {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};

/// `cells` split into groups that hang together by edges or faces, all in reading order.
std::vector<std::vector<Cell>> connected_parts(std::span<const Cell> cells);

}  // namespace tessera::geometry
