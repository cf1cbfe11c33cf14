#pragma once

#include <cstdint>
#include <vector>

#include "sudoku/houses.hpp"

namespace tessera::sudoku::solver {

/// The candidates of each cell of a grid of any size, and the singles that follow from them.
class Board {
 public:
  /// `houses` must outlive the board.
  Board(const Houses& houses, const std::vector<std::uint8_t>& clues);

  [[nodiscard]] const Houses& houses() const { return *houses_; }
  [[nodiscard]] Mask candidates(int cell) const { return candidates_[cell]; }

  /// Leaves a cell only those of its candidates that are in `digits`.
  void keep(int cell, Mask digits);

  /// Applies naked and hidden singles until none is left. False if that breaks the grid.
  bool settle();

  /// Of a settled board, an open cell with the fewest candidates; -1 if it is solved.
  [[nodiscard]] int tightest_cell() const;

  /// Of a solved board, the digit in each cell.
  [[nodiscard]] std::vector<std::uint8_t> digits() const;

 private:
  void clear_from_peers(int cell);
  void find_hidden_singles(int house);

  const Houses* houses_;
  std::vector<Mask> candidates_;
  std::vector<std::uint16_t> new_singles_;
  HouseSet changed_houses_;
  bool broken_ = false;
};

}  // namespace tessera::sudoku::solver
