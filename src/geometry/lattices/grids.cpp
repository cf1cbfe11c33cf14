#include "geometry/lattices/grids.hpp"

namespace tessera::geometry {

std::vector<Cell> stepped(Cell cell, std::initializer_list<Cell> steps) {
  std::vector<Cell> cells(steps);
  for (Cell& step : cells) step = plus(cell, step);
  return cells;
}

std::vector<Point> prism(std::vector<Point> polygon, int layer) {
  for (std::size_t i = 0, size = polygon.size(); i < size; ++i) {
    polygon[i].z = layer;
    polygon.push_back({polygon[i].x, polygon[i].y, layer + 1.0});
  }
  return polygon;
}

std::vector<Motion> hexagonal_motions(bool solid) {
  const Motion sixth_turn{{{{1, 1, 0}, {-1, 0, 0}, {0, 0, 1}}}};
  const Motion mirror{{{{0, 1, 0}, {1, 0, 0}, {0, 0, 1}}}};
  const Motion upend{{{{1, 0, 0}, {0, 1, 0}, {0, 0, -1}}}};
  std::vector<Motion> found(1);
  for (int i = 0; i < 5; ++i) found.push_back(found[i].then(sixth_turn));
  for (int i = 0; i < 6; ++i) found.push_back(found[i].then(mirror));
  for (int i = 0; solid && i < 12; ++i) found.push_back(found[i].then(upend));
  return found;
}

Cell to_odd_axes(Cell cell) {
  return plus(plus(cell, cell), {1, 1, 1});
}

std::optional<Cell> from_odd_axes(Cell at) {
  return Cell{(at.row - 1) / 2, (at.column - 1) / 2, (at.layer - 1) / 2};
}

}  // namespace tessera::geometry
