#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/solver/board.hpp"
#include "sudoku/solver/learner.hpp"

namespace tessera::sudoku::solver {

/// A guess, or its opposite: the cell holds one of these digits.
struct Restriction {
  int cell;
  Mask digits;
};

/// Tells whether a board has a solution under some restrictions, by putting it to a Learner.
class Oracle {
 public:
  /// `board` has been through `prune_by_matching`. `guide` holds a digit to try first in each cell.
  Oracle(Board board, const std::vector<std::uint8_t>& guide);

  /// After a `yes`, `solution` holds one. `budget` is as for `Learner::solve`.
  Reply ask(std::span<const Restriction> restrictions, std::vector<std::uint8_t>& solution,
            std::uint64_t& budget, const Control& control);

 private:
  static constexpr Literal none = -1;

  /// "The cell holds this digit", from 0; `none` if the board has settled that.
  Literal& holds(int cell, int digit) { return literals_[cell * board_.houses().size() + digit]; }

  std::vector<Literal> places_of(int digit, int house, Mask spots);
  void add_digit(int digit, Kind lines, const std::vector<std::uint8_t>& guide);

  Board board_;
  Learner learner_;
  std::vector<Literal> literals_;
};

}  // namespace tessera::sudoku::solver
