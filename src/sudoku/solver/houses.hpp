#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "tessera/sudoku.hpp"

namespace tessera::sudoku::solver {

/// The rows, then the columns, then the boxes of a grid: each holds every digit once.
class Houses {
 public:
  explicit Houses(Box box) : box_(box), size_(box.size()), members_(3 * cells()), of_(cells()) {
    for (int cell = 0; cell < cells(); ++cell) {
      const int row = cell / size_;
      const int column = cell % size_;
      seat(cell, 0, row, column);
      seat(cell, 1, column, row);
      seat(cell, 2, row / box.rows * box.rows + column / box.columns,
           row % box.rows * box.columns + column % box.columns);
    }
  }

  [[nodiscard]] Box box() const { return box_; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int cells() const { return size_ * size_; }

  [[nodiscard]] std::span<const std::uint16_t> members(int house) const {
    return {members_.data() + house * size_, static_cast<std::size_t>(size_)};
  }

  /// The row, the column and the box of a cell.
  [[nodiscard]] const std::array<std::uint8_t, 3>& of(int cell) const { return of_[cell]; }

 private:
  void seat(int cell, int kind, int number, int position) {
    const int house = kind * size_ + number;
    of_[cell][kind] = house;
    members_[house * size_ + position] = cell;
  }

  Box box_;
  int size_;
  std::vector<std::uint16_t> members_;
  std::vector<std::array<std::uint8_t, 3>> of_;
};

}  // namespace tessera::sudoku::solver
