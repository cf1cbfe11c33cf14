// Close-packed balls in square layers. Each layer rests in the hollows of the one before, half a
// ball further along the rows and the columns.

#include <numbers>

#include "geometry/lattices/grids.hpp"

namespace tessera::geometry::spheres {
namespace {

std::vector<Cell> neighbours(Cell cell) {
  std::vector<Cell> found = stepped(cell, {{1, 0}, {-1, 0}, {0, 1}, {0, -1}});
  for (const Cell step : {Cell{0, 0, 1}, Cell{-1, 0, 1}, Cell{0, -1, 1}, Cell{-1, -1, 1}}) {
    found.insert(found.end(), {plus(cell, step), minus(cell, step)});
  }
  return found;
}

std::vector<Point> centre(Cell cell) {
  const double shift = (cell.layer + 1) / 2.0;
  return {{cell.column + shift, cell.row + shift, cell.layer / std::numbers::sqrt2 + 0.5}};
}

/// Along the edges of the face-centred cube, where balls have an even sum.
Cell to_axes(Cell cell) {
  return {cell.column + cell.row + cell.layer, cell.column - cell.row, cell.layer};
}

std::optional<Cell> from_axes(Cell at) {
  if ((at.row + at.column + at.layer) % 2 != 0) return std::nullopt;
  return Cell{(at.row - at.column - at.layer) / 2, (at.row + at.column - at.layer) / 2, at.layer};
}

/// Besides the cube's motions, a piece that lies in one hexagonal layer can make a sixth of a turn
/// in it. Those layers are square to the cube's four diagonals.
std::vector<Motion> motions_of_balls(bool solid) {
  const std::vector<Motion> of_cube = all_motions(solid);
  std::vector<Motion> found = of_cube;
  if (!solid) return found;
  const Motion sixth_turn{{{{2, -1, 2}, {2, 2, -1}, {-1, 2, 2}}}, 3};
  // The first four reverse rows, columns or both, and so bring each diagonal to 1,1,1.
  for (const Motion& to_diagonal : std::span(of_cube).first(4)) {
    for (const Motion& last : of_cube) found.push_back(to_diagonal.then(sixth_turn).then(last));
  }
  return found;
}

}  // namespace

constinit const Lattice lattice = {.kind = GridKind::sphere,
                                   .name = "sphere",
                                   .plural = "spheres",
                                   .neighbours = neighbours,
                                   .corners = centre,
                                   .all_motions = motions_of_balls,
                                   .to_axes = to_axes,
                                   .from_axes = from_axes};

}  // namespace tessera::geometry::spheres
