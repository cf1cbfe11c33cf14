#pragma once

#include <cstdint>
#include <vector>

#include "square/shapes.hpp"

namespace tessera::square {

/// A square board of any size, being filled.
class Floor {
 public:
  explicit Floor(int side) : side_(side), taken_(static_cast<std::size_t>(side) * side) {}

  [[nodiscard]] int side() const { return side_; }
  [[nodiscard]] const std::vector<Position>& placed() const { return placed_; }

  /// False outside the board.
  [[nodiscard]] bool is_free(int row, int column) const {
    return row >= 0 && column >= 0 && row < side_ && column < side_ &&
           taken_[row * side_ + column] == 0;
  }

  [[nodiscard]] bool fits(const Position& position) const {
    for (const Cell& cell : shapes[position.shape].cells) {
      if (!is_free(position.row + cell.row, position.column + cell.column)) return false;
    }
    return true;
  }

  void place(const Position& position) {
    mark(position, 1);
    placed_.push_back(position);
  }

  /// Takes back the piece placed last.
  Position lift() {
    const Position last = placed_.back();
    mark(last, 0);
    placed_.pop_back();
    return last;
  }

 private:
  void mark(const Position& position, std::uint8_t taken) {
    for (const Cell& cell : shapes[position.shape].cells) {
      taken_[(position.row + cell.row) * side_ + position.column + cell.column] = taken;
    }
  }

  int side_;
  std::vector<std::uint8_t> taken_;
  std::vector<Position> placed_;
};

}  // namespace tessera::square
