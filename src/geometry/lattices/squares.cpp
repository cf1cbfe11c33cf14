// Squares, and with layers cubes.

#include "geometry/lattices/grids.hpp"

namespace tessera::geometry::squares {
namespace {

std::vector<Cell> neighbours(Cell cell) {
  return stepped(cell, {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}});
}

std::vector<Point> corners(Cell cell) {
  const double x = cell.column;
  const double y = cell.row;
  return prism({{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}, cell.layer);
}

constexpr std::array<Cell, 3> slides = {{{0, 1, 0}, {1, 0, 0}, {0, 0, 1}}};

}  // namespace

constinit const Lattice lattice = {.kind = GridKind::square,
                                   .name = "square",
                                   .plural = "squares",
                                   .neighbours = neighbours,
                                   .corners = corners,
                                   .slides = slides};

}  // namespace tessera::geometry::squares
