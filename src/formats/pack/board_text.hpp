#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "tessera/puzzle.hpp"

namespace tessera::formats {

/// A string of a puzzle file, and the lines of the file that hold it.
struct Passage {
  std::string_view text;
  std::size_t first_line = 0;
  std::size_t last_line = 0;
};

// Each throws InputError with the line at fault, and gives cells in reading order.

/// A size such as "6x10" or "3x4x5", a name such as "hexagon 4", or a drawing in `#`, `?` and `.`.
/// Hexagons are drawn a space apart, and triangles as `^` and `v`.
std::vector<BoardCell> read_board(const Passage& passage, GridKind grid = GridKind::square);

/// A drawing without `?`, slid home.
std::vector<Cell> read_shape(const Passage& passage, GridKind grid = GridKind::square);

/// Names the cells of `board` by a drawing of words. A row has a word for each of its board cells,
/// or else a word for each column, with `.` off the board. On the board, `.` gives no label.
/// Hexagons and triangles have no words before a row's first cell.
void read_labels(const Passage& passage, std::vector<BoardCell>& board, GridKind grid);

}  // namespace tessera::formats
