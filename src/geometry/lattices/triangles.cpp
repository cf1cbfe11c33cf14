// Triangles, and with layers prisms. Along a row they point down and up by turns: down, towards the
// next row, where row + column is even.

#include <numbers>

#include "geometry/lattices/grids.hpp"

namespace tessera::geometry::triangles {
namespace {

/// 1 if it does, and else 0.
int points_up(Cell cell) {
  return modulo(cell.row + cell.column, 2);
}

Cell home(Cell cell) {
  return {0, points_up(cell)};
}

std::vector<Cell> neighbours(Cell cell) {
  return stepped(cell, {{0, 1}, {0, -1}, {2 * points_up(cell) - 1, 0}, {0, 0, 1}, {0, 0, -1}});
}

std::vector<Point> corners(Cell cell) {
  constexpr double height = std::numbers::sqrt3 / 2;
  const double x = cell.column / 2.0;
  const double top = cell.row * height;
  const double bottom = (cell.row + 1) * height;
  if (points_up(cell) == 0) return prism({{x, top}, {x + 1, top}, {x + 0.5, bottom}}, cell.layer);
  return prism({{x + 0.5, top}, {x + 1, bottom}, {x, bottom}}, cell.layer);
}

/// In thirds of an edge, along the hexagons' axes.
Cell to_axes(Cell cell) {
  const int down = 3 * cell.row + 1 + points_up(cell);
  return {down, (3 * cell.column + 3 - down) / 2, cell.layer};
}

std::optional<Cell> from_axes(Cell at) {
  return Cell{(at.row - modulo(at.row, 3)) / 3, (2 * at.column + at.row) / 3 - 1, at.layer};
}

constexpr std::array<Cell, 4> slides = {{{0, 0, 1}, {0, 2, 0}, {1, 1, 0}, {1, -1, 0}}};

}  // namespace

constinit const Lattice lattice = {.kind = GridKind::triangle,
                                   .name = "triangle",
                                   .plural = "triangles",
                                   .home = home,
                                   .neighbours = neighbours,
                                   .corners = corners,
                                   .all_motions = hexagonal_motions,
                                   .to_axes = to_axes,
                                   .from_axes = from_axes,
                                   .slides = slides};

}  // namespace tessera::geometry::triangles
