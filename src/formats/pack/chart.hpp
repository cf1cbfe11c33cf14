#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "tessera/puzzle.hpp"
#include "tessera/square.hpp"

namespace tessera::formats {

/// A packing cell by cell, as text and pictures both show it.
struct Chart {
  static constexpr int empty = -1;
  static constexpr int outside = -2;

  Cell origin;  ///< The first cell of the box: 0,0,0 unless the board reaches below that.
  Cell size;    ///< Rows, columns and layers.
  /// For each cell of the box in reading order, its placement's index, `empty` or `outside`.
  std::vector<int> owners;
  std::vector<std::string> names;  ///< For each placement.
  int name_width = 1;              ///< In characters. Past 1, a space parts the cells of a row.
  /// For each placement, a number that stays with its piece from one solution to the next.
  std::vector<int> identities;
  int kinds = 0;  ///< An identity below this is a piece's index, and marks its first copy.
  std::vector<std::pair<Cell, std::string>> labels;  ///< Of the empty cells that have one.
  GridKind grid = GridKind::square;
  std::vector<std::string> paints;  ///< `Piece::paint` for each placement, or empty.

  [[nodiscard]] bool contains(Cell cell) const;
  [[nodiscard]] std::size_t index_of(Cell cell) const;
  [[nodiscard]] Cell cell_of(std::size_t index) const;

  /// `outside` beyond the box too.
  [[nodiscard]] int owner(Cell cell) const {
    return contains(cell) ? owners[index_of(cell)] : outside;
  }

  /// The columns from a row's first board cell to just past its last. Equal if it has none.
  [[nodiscard]] std::pair<int, int> columns_of(int row, int layer) const;
};

/// A board of these cells with nothing on it. Throws InputError if its box is past the limit.
Chart empty_chart(std::span<const Cell> board, GridKind grid = GridKind::square);

/// A square with the names that `to_text` gives its pieces.
Chart chart_of(const Square& square);

/// The characters in the longest of `names`; at least 1.
int widest(std::span<const std::string> names);

/// Rewrites the text of one cell of a placement, as to colour it.
using Decorate = std::function<std::string(int placement, const std::string& text)>;

/// Whether rows of text begin at their first cell, and are indented to where that lies.
constexpr bool has_indented_rows(GridKind grid) {
  return grid == GridKind::hex || grid == GridKind::triangle;
}

/// Rows of names and dots, with a blank line between layers. Squares fill their box; on the other
/// grids rows and layers end with their last cell.
std::string write_chart(const Chart& chart, const Decorate& decorate = nullptr);

}  // namespace tessera::formats
