#pragma once

#include <array>
#include <span>
#include <vector>

#include "tessera/cell.hpp"
#include "tessera/puzzle.hpp"

namespace tessera::geometry {

/// Cells in reading order whose least row, column and layer are 0.
using Shape = std::vector<Cell>;

constexpr Cell plus(Cell a, Cell b) {
  return {a.row + b.row, a.column + b.column, a.layer + b.layer};
}

constexpr Cell minus(Cell a, Cell b) {
  return {a.row - b.row, a.column - b.column, a.layer - b.layer};
}

/// Row, column and layer, for code that treats them alike.
constexpr std::array<int, 3> coordinates(Cell cell) {
  return {cell.row, cell.column, cell.layer};
}

/// The least row, column and layer of any of `cells`.
Cell corner(std::span<const Cell> cells);

/// The rows, columns and layers of the smallest box round `cells`.
Cell extent(std::span<const Cell> cells);

/// `cells` slid to the origin and sorted.
Shape normalised(std::vector<Cell> cells);

/// A rotation or reflection of the grid about the origin.
struct Motion {
  std::array<int, 3> axis = {0, 1, 2};  ///< The coordinate that each coordinate is taken from.
  std::array<int, 3> sign = {1, 1, 1};

  [[nodiscard]] Cell operator()(Cell cell) const;

  /// Whether it changes a left hand into a right one.
  [[nodiscard]] bool mirrors() const;
};

/// The 8 motions of the plane or the 48 of space, the identity first.
std::vector<Motion> all_motions(bool solid);

/// The motions that `turn` allows a piece on a flat or a solid board, the identity first.
std::vector<Motion> motions(Turn turn, bool solid);

/// The different shapes that `cells` take under `turn`, their own first.
std::vector<Shape> orientations(const std::vector<Cell>& cells, Turn turn, bool solid);

}  // namespace tessera::geometry
