#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sudoku/techniques/move.hpp"

namespace tessera::sudoku::techniques {

/// "This cell holds this digit", or its denial.
struct Fact {
  Mark mark;
  bool holds = true;

  [[nodiscard]] Fact denied() const { return {mark, !holds}; }
  friend bool operator==(Fact, Fact) = default;
};

/// Facts are numbered from 0, so that a fact and its denial differ in the lowest bit.
inline int fact_count(const Board& board) {
  return 2 * board.houses().cell_count() * board.size();
}
inline int number_of(const Board& board, Fact fact) {
  return 2 * (fact.mark.cell * board.size() + fact.mark.digit) + (fact.holds ? 1 : 0);
}
inline Fact fact_numbered(const Board& board, int number) {
  return {{number / 2 / board.size(), number / 2 % board.size()}, number % 2 == 1};
}

/// An assumption and then what follows from it.
using Branch = std::vector<Fact>;

/// Every mark of the board, cell by cell.
std::vector<Mark> all_marks(const Board& board);

/// The marks of each cell, and of each digit in each house: of each set, one is true.
struct Choice {
  bool of_cell = true;
  std::vector<Mark> marks;
};
std::vector<Choice> all_choices(const Board& board);

/// "r1c2 is 5" or "r1c2 is not 5".
std::string fact_text(const Houses& houses, Fact fact);

/// "r1c2 is 5, then r1c7 is not 5 and r3c7 is 5", to follow an "if".
std::string branch_text(const Houses& houses, const Branch& branch);

std::vector<int> cells_of(const Branch& branch);

/// The move that denies the branch's assumption, because its last fact denies an earlier one.
Move refuting(std::string_view technique, int rating, Branch branch);

/// The move that states the last fact of all the branches, one of which must be true.
Move agreeing(std::string_view technique, int rating, std::vector<Branch> branches);

}  // namespace tessera::sudoku::techniques
