// The solver's proof that the puzzle has one solution has already refuted every other digit.

#include "sudoku/techniques/chains/chains.hpp"
#include "sudoku/techniques/wording.hpp"

namespace tessera::sudoku::techniques {

Move trial_and_error(const Board& board, const Grid& solution) {
  int cell = 0;
  int fewest = max_size + 1;
  for (int other = 0; other < board.houses().cell_count(); ++other) {
    const int marks = size_of(board.digits(other));
    if (marks == 0 || marks >= fewest) continue;
    cell = other;
    fewest = marks;
  }
  const Mark mark{cell, solution.cells[cell] - 1};
  const Mask others = board.digits(cell) & ~only(mark.digit);
  return placing("trial and error", 120, mark, [=](const Houses& houses) {
    return Grounds{"A full search finds no solution with " + digit_names(others, "or") + " in " +
                       cell_name(houses, cell),
                   {cell}};
  });
}

}  // namespace tessera::sudoku::techniques
