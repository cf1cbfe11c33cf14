#pragma once

#include <cstdint>
#include <vector>

namespace tessera::sudoku {

/// The shape of a box. A grid's size is `rows * columns`, from 4 to 25.
struct Box {
  int rows = 3;
  int columns = 3;

  [[nodiscard]] constexpr int size() const { return rows * columns; }
  friend bool operator==(const Box&, const Box&) = default;
};

/// A puzzle or a solution.
struct Grid {
  Box box;
  std::vector<std::uint8_t> cells;  ///< Row by row: 1 to the size, or 0 for a blank.

  friend bool operator==(const Grid&, const Grid&) = default;
};

}  // namespace tessera::sudoku
