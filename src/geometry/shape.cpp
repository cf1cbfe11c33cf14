#include "geometry/shape.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace tessera::geometry {

Cell corner(std::span<const Cell> cells) {
  Cell least = cells.empty() ? Cell{} : cells.front();
  for (const Cell cell : cells) {
    least = {std::min(least.row, cell.row), std::min(least.column, cell.column),
             std::min(least.layer, cell.layer)};
  }
  return least;
}

Cell extent(std::span<const Cell> cells) {
  const Cell origin = corner(cells);
  Cell size;
  for (const Cell cell : cells) {
    const Cell at = minus(cell, origin);
    size = {std::max(size.row, at.row + 1), std::max(size.column, at.column + 1),
            std::max(size.layer, at.layer + 1)};
  }
  return size;
}

Shape normalised(std::vector<Cell> cells) {
  const Cell origin = corner(cells);
  for (Cell& cell : cells) cell = minus(cell, origin);
  std::sort(cells.begin(), cells.end());
  return cells;
}

Cell Motion::operator()(Cell cell) const {
  const std::array<int, 3> from = coordinates(cell);
  return {sign[0] * from[axis[0]], sign[1] * from[axis[1]], sign[2] * from[axis[2]]};
}

bool Motion::mirrors() const {
  assert(axis[0] != axis[1] && axis[0] + axis[1] + axis[2] == 3);
  const bool swaps_two_axes = (axis[0] + 1) % 3 != axis[1];
  return swaps_two_axes != (sign[0] * sign[1] * sign[2] < 0);
}

std::vector<Motion> all_motions(bool solid) {
  const int axes = solid ? 3 : 2;
  std::vector<Motion> found;
  Motion motion;
  do {
    for (int negated = 0; negated < 1 << axes; ++negated) {
      for (int i = 0; i < axes; ++i) motion.sign[i] = (negated >> i & 1) != 0 ? -1 : 1;
      found.push_back(motion);
    }
  } while (std::next_permutation(motion.axis.begin(), motion.axis.begin() + axes));
  return found;
}

std::vector<Motion> motions(Turn turn, bool solid) {
  if (turn == Turn::fixed) return {Motion{}};
  std::vector<Motion> allowed = all_motions(solid);
  if (solid || turn == Turn::rotate) {
    std::erase_if(allowed, [](const Motion& motion) { return motion.mirrors(); });
    assert(allowed.size() == (solid ? 24 : 4));
  }
  return allowed;
}

std::vector<Shape> orientations(const std::vector<Cell>& cells, Turn turn, bool solid) {
  std::vector<Shape> found;
  for (const Motion& motion : motions(turn, solid)) {
    std::vector<Cell> moved = cells;
    for (Cell& cell : moved) cell = motion(cell);
    Shape shape = normalised(std::move(moved));
    if (std::find(found.begin(), found.end(), shape) == found.end()) {
      found.push_back(std::move(shape));
    }
  }
  return found;
}

}  // namespace tessera::geometry
