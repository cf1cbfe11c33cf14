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

/// A rotation or reflection about the origin, as a matrix on row, column and layer.
struct Motion {
  std::array<std::array<int, 3>, 3> matrix = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  int divisor = 1;  ///< Of every entry. If not 1, some cells land between cells.

  /// The image times `divisor`.
  [[nodiscard]] Cell operator()(Cell cell) const;

  /// Whether it changes a left hand into a right one.
  [[nodiscard]] bool mirrors() const;

  /// This motion and then `next`.
  [[nodiscard]] Motion then(const Motion& next) const;
};

/// The 8 motions of a square or the 48 of a cube, the identity first.
std::vector<Motion> all_motions(bool solid);

/// The different shapes that `cells` take under `turn`, their own first.
std::vector<Shape> orientations(const std::vector<Cell>& cells, Turn turn, bool solid);

}  // namespace tessera::geometry
