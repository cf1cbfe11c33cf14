// Cubes cut into 24 tetrahedra, each between the cube's centre, a face's centre and an edge of that
// face. A cube spans 5x5x5 coordinates. From their middle, a cell lies 2 towards its face and 1
// towards its edge.

#include <algorithm>
#include <cstdlib>

#include "geometry/lattices/grids.hpp"

namespace tessera::geometry::rhombic {
namespace {

Cell home(Cell cell) {
  return modulo(cell, 5);
}

Cell from_middle(Cell cell) {
  return minus(home(cell), {2, 2, 2});
}

bool has(Cell cell) {
  std::array<int, 3> offsets = coordinates(from_middle(cell));
  for (int& offset : offsets) offset = std::abs(offset);
  std::sort(offsets.begin(), offsets.end());
  return offsets == std::array{0, 1, 2};
}

/// Steps of 1 towards a cell's face, towards its edge, and along that edge.
struct Bearings {
  Cell face;
  Cell edge;
  Cell along;
};

Bearings bearings_of(Cell cell) {
  const auto [row, column, layer] = from_middle(cell);
  return {{row / 2, column / 2, layer / 2},
          {row % 2, column % 2, layer % 2},
          {row == 0 ? 1 : 0, column == 0 ? 1 : 0, layer == 0 ? 1 : 0}};
}

std::vector<Cell> neighbours(Cell cell) {
  const auto [face, edge, along] = bearings_of(cell);
  return stepped(cell, {face, minus(edge, face), minus(along, edge), minus({}, plus(along, edge))});
}

std::vector<Point> corners(Cell cell) {
  const auto [face, edge, along] = bearings_of(cell);
  const Cell block = minus(cell, home(cell));
  const Cell mid_edge = plus(face, edge);
  std::vector<Point> points;
  for (const Cell halves : {Cell{}, face, plus(mid_edge, along), minus(mid_edge, along)}) {
    points.push_back({block.column / 5.0 + (halves.column + 1) / 2.0,
                      block.row / 5.0 + (halves.row + 1) / 2.0,
                      block.layer / 5.0 + (halves.layer + 1) / 2.0});
  }
  return points;
}

}  // namespace

constinit const Lattice lattice = {.kind = GridKind::rhombic,
                                   .name = "rhombic",
                                   .plural = "rhombic tetrahedra",
                                   .has_layers = false,
                                   .has = has,
                                   .home = home,
                                   .neighbours = neighbours,
                                   .corners = corners,
                                   .to_axes = to_odd_axes,
                                   .from_axes = from_odd_axes};

}  // namespace tessera::geometry::rhombic
