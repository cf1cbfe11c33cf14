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
  /// A house that a cell lies in, and the cell's position there.
  struct Seat {
    std::uint8_t house;
    std::uint8_t position;
  };

  explicit Houses(Box box) : size_(box.size()), members_(3 * cells()), seats_(cells()) {
    for (int cell = 0; cell < cells(); ++cell) {
      const int row = cell / size_;
      const int column = cell % size_;
      const int block = row / box.rows * box.rows + column / box.columns;
      seat(cell, 0, row, column);
      seat(cell, 1, column, row);
      seat(cell, 2, block, row % box.rows * box.columns + column % box.columns);
    }
  }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int cells() const { return size_ * size_; }
  [[nodiscard]] int count() const { return 3 * size_; }

  [[nodiscard]] std::span<const std::uint16_t> members(int house) const {
    return {members_.data() + house * size_, static_cast<std::size_t>(size_)};
  }
  [[nodiscard]] const std::array<Seat, 3>& seats(int cell) const { return seats_[cell]; }

 private:
  void seat(int cell, int kind, int number, int position) {
    const int house = kind * size_ + number;
    seats_[cell][kind] = {static_cast<std::uint8_t>(house), static_cast<std::uint8_t>(position)};
    members_[house * size_ + position] = cell;
  }

  int size_;
  std::vector<std::uint16_t> members_;
  std::vector<std::array<Seat, 3>> seats_;
};

}  // namespace tessera::sudoku::solver
