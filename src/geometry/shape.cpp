#include "geometry/shape.hpp"

#include <algorithm>

#include "geometry/lattice.hpp"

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
  const auto times = [cell](const std::array<int, 3>& row) {
    return row[0] * cell.row + row[1] * cell.column + row[2] * cell.layer;
  };
  return {times(matrix[0]), times(matrix[1]), times(matrix[2])};
}

bool Motion::mirrors() const {
  int determinant = 0;
  for (int i = 0; i < 3; ++i) {
    const int j = (i + 1) % 3;
    const int k = (i + 2) % 3;
    determinant += matrix[0][i] * (matrix[1][j] * matrix[2][k] - matrix[1][k] * matrix[2][j]);
  }
  return determinant < 0;
}

Motion Motion::then(const Motion& next) const {
  Motion both{{}, divisor * next.divisor};
  for (int j = 0; j < 3; ++j) {
    const std::array<int, 3> column = coordinates(next({matrix[0][j], matrix[1][j], matrix[2][j]}));
    for (int i = 0; i < 3; ++i) both.matrix[i][j] = column[i];
  }
  return both;
}

std::vector<Motion> all_motions(bool solid) {
  const int axes = solid ? 3 : 2;
  std::vector<Motion> found;
  std::array<int, 3> axis = {0, 1, 2};
  do {
    for (int negated = 0; negated < 1 << axes; ++negated) {
      Motion& motion = found.emplace_back(Motion{{}, 1});
      for (int i = 0; i < 3; ++i) motion.matrix[i][axis[i]] = (negated >> i & 1) != 0 ? -1 : 1;
    }
  } while (std::next_permutation(axis.begin(), axis.begin() + axes));
  return found;
}

std::vector<Shape> orientations(const std::vector<Cell>& cells, Turn turn, bool solid) {
  return lattice_of(GridKind::square).orientations(cells, turn, solid);
}

}  // namespace tessera::geometry
