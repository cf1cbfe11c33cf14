#pragma once

#include <compare>
#include <tuple>
#include <vector>

namespace tessera {

/// A square or cube of a grid, from 0. Cells sort in reading order: by layer, row, then column.
struct Cell {
  int row = 0;
  int column = 0;
  int layer = 0;

  friend bool operator==(const Cell&, const Cell&) = default;
  friend std::strong_ordering operator<=>(const Cell& a, const Cell& b) {
    return std::tie(a.layer, a.row, a.column) <=> std::tie(b.layer, b.row, b.column);
  }
};

/// One piece on a board.
struct Placement {
  int piece = 0;            ///< Its index among the pieces that were given.
  std::vector<Cell> cells;  ///< The cells that it covers, in reading order.

  friend bool operator==(const Placement&, const Placement&) = default;
};

}  // namespace tessera
