#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/variants/search/plan.hpp"
#include "sudoku/variants/search/vectors.hpp"

namespace tessera::sudoku::variants::search {

/// One grid's candidates, with a lane for each cell. Lanes past the last cell are 0.
using Sheet = std::span<const Lanes>;

inline Mask digits_at(Sheet sheet, int cell) {
  return sheet[cell / lane_count].of[cell % lane_count];
}

struct Guess {
  int cell = -1;
  int digit = 0;
};

/// Learns what share of a search is left after each guess, and branches on the cell, or the digit
/// of a house, whose guesses leave the least between them.
class Chooser {
 public:
  struct Choice {
    Guess guess;
    int breadth;  ///< Roughly the logarithm of the product of the cells' counts of digits.
  };

  explicit Chooser(const Plan& plan);

  /// Some cell must have several digits. `preferred` may be empty.
  Choice choose(Isa isa, Sheet sheet, std::span<const std::uint8_t> preferred);

  void note_failure(Guess guess) { note(guess, 0); }
  void note_narrowing(Guess guess, int lost_breadth);

  /// What the vector code reads and writes.
  struct Tables {
    std::vector<Lanes> by_cell;   ///< Shares, with a lane for each digit.
    std::vector<Lanes> by_digit;  ///< The same for each stretch of cells and digit, a lane a cell.
    std::vector<Lanes> unplaced;  ///< The last sheet without its placed digits.
    std::vector<Lanes> open;      ///< `by_cell`, but 0 for what is no guess in the last sheet.
  };

 private:
  struct Record {
    int share;  ///< Finer than in the tables.
    int trials = 0;
  };

  void note(Guess guess, int share);

  const Plan& plan_;
  Tables tables_;
  std::vector<Record> records_;
};

}  // namespace tessera::sudoku::variants::search
