// Cubes cut into a regular tetrahedron and four eighths of octahedra, in two ways that alternate
// like a chessboard. A cube spans 3x3x3 coordinates: the tetrahedron in their middle, and the
// eighths in four of their corners.

#include "geometry/lattices/grids.hpp"

namespace tessera::geometry::tetra_octa {
namespace {

constexpr Cell middle{1, 1, 1};

Cell cube_of(Cell cell) {
  const Cell first = minus(cell, modulo(cell, 3));
  return {first.row / 3, first.column / 3, first.layer / 3};
}

int parity(Cell cell) {
  return modulo(cell.row + cell.column + cell.layer, 2);
}

Cell home(Cell cell) {
  return plus(modulo(cell, 3), {0, 3 * parity(cube_of(cell))});
}

/// Each is -1, 0 or 1.
Cell from_middle(Cell cell) {
  return minus(modulo(cell, 3), middle);
}

bool has(Cell cell) {
  const Cell out = from_middle(cell);
  return out == Cell{} || out.row * out.column * out.layer == 1 - 2 * parity(cube_of(cell));
}

/// From the middle of a cell's cube to its eighths, or with a `sign` of -1 to its other corners.
std::vector<Cell> diagonals(Cell cell, int sign) {
  const int layer = sign * (1 - 2 * parity(cube_of(cell)));
  return {{1, 1, layer}, {-1, -1, layer}, {1, -1, -layer}, {-1, 1, -layer}};
}

std::vector<Cell> neighbours(Cell cell) {
  const Cell out = from_middle(cell);
  if (out != Cell{}) {
    return stepped(cell, {minus({}, out), {out.row, 0, 0}, {0, out.column, 0}, {0, 0, out.layer}});
  }
  std::vector<Cell> eighths = diagonals(cell, 1);
  for (Cell& eighth : eighths) eighth = plus(cell, eighth);
  return eighths;
}

std::vector<Point> corners(Cell cell) {
  const Cell cube = cube_of(cell);
  const Cell out = from_middle(cell);
  std::vector<Point> points;
  for (Cell way : diagonals(cell, -1)) {
    // An eighth has the tetrahedron's corners but for the far one, and its own instead.
    if (way == minus({}, out)) way = out;
    points.push_back({cube.column + (way.column + 1) / 2.0, cube.row + (way.row + 1) / 2.0,
                      cube.layer + (way.layer + 1) / 2.0});
  }
  return points;
}

}  // namespace

constinit const Lattice lattice = {.kind = GridKind::tetra_octa,
                                   .name = "tetra-octa",
                                   .plural = "tetrahedra and octahedra",
                                   .has_layers = false,
                                   .has = has,
                                   .home = home,
                                   .neighbours = neighbours,
                                   .corners = corners,
                                   .to_axes = to_odd_axes,
                                   .from_axes = from_odd_axes};

}  // namespace tessera::geometry::tetra_octa
