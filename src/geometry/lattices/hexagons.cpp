// Hexagons with a corner at the top, and with layers prisms. Each row lies half a hexagon to the
// right of the one before, so a column slants.

#include <numbers>

#include "geometry/lattices/grids.hpp"

namespace tessera::geometry::hexagons {
namespace {

std::vector<Cell> neighbours(Cell cell) {
  return stepped(cell, {{0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 0, 1}, {0, 0, -1}});
}

std::vector<Point> corners(Cell cell) {
  constexpr double half = std::numbers::sqrt3 / 2;
  const double x = (2 * cell.column + cell.row + 1) * half;
  const double y = 1.5 * cell.row;
  return prism({{x, y},
                {x + half, y + 0.5},
                {x + half, y + 1.5},
                {x, y + 2},
                {x - half, y + 1.5},
                {x - half, y + 0.5}},
               cell.layer);
}

}  // namespace

constinit const Lattice lattice = {.kind = GridKind::hex,
                                   .name = "hex",
                                   .plural = "hexagons",
                                   .neighbours = neighbours,
                                   .corners = corners,
                                   .all_motions = hexagonal_motions};

}  // namespace tessera::geometry::hexagons

std::vector<tessera::Cell> tessera::geometry::triangles_of(Cell hexagon) {
  const Cell first{hexagon.column + 2 * hexagon.row, 3 * hexagon.column + 1, hexagon.layer};
  return stepped(first, {{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {1, 2}});
}
