#pragma once

#include <initializer_list>
#include <vector>

#include "geometry/lattice.hpp"

namespace tessera::geometry {

// clang-format off
namespace squares { extern const Lattice lattice; }
namespace hexagons { extern const Lattice lattice; }
namespace triangles { extern const Lattice lattice; }
namespace spheres { extern const Lattice lattice; }
namespace rhombic { extern const Lattice lattice; }
namespace tetra_octa { extern const Lattice lattice; }
// clang-format on

/// The remainder that is not negative.
constexpr int modulo(int number, int divisor) {
  return (number % divisor + divisor) % divisor;
}

constexpr Cell modulo(Cell cell, int divisor) {
  return {modulo(cell.row, divisor), modulo(cell.column, divisor), modulo(cell.layer, divisor)};
}

/// `cell` plus each of `steps`.
std::vector<Cell> stepped(Cell cell, std::initializer_list<Cell> steps);

/// The corners of a prism of height 1 on this polygon.
std::vector<Point> prism(std::vector<Point> polygon, int layer);

/// The 12 motions of a hexagon or the 24 of its prism, on axes 60 degrees apart.
std::vector<Motion> hexagonal_motions(bool solid);

/// For grids where reversing an axis takes c to -1 - c.
Cell to_odd_axes(Cell cell);
std::optional<Cell> from_odd_axes(Cell at);

}  // namespace tessera::geometry
