#pragma once

#include <vector>

#include "sudoku/techniques/board.hpp"
#include "sudoku/techniques/chains/work.hpp"
#include "sudoku/techniques/move.hpp"

// The techniques that follow an assumption. One search of the board is costly, so each returns all
// its easiest moves, and all that are no harder than what the puzzle has needed already.

namespace tessera::sudoku::techniques {

struct ChainTask {
  const Board& board;
  /// Only spares the search the assumptions that cannot fail: every move has a proof of its own.
  const Grid& solution;
  int hardest_so_far;
  Work& work;  ///< A search returns what it has when this is spent.

  [[nodiscard]] bool is_true(Mark mark) const {
    return solution.cells[mark.cell] == mark.digit + 1;
  }
};

/// Cycles and forcing chains: one line of reasoning, each link of which stands on the board.
std::vector<Move> simple_chains(const ChainTask& task);

/// Each option of a cell, or of a digit in a house, starts such a line, and all end alike.
std::vector<Move> multiple_chains(const ChainTask& task);

/// In dynamic chains a link may rest on earlier facts of the chain. Nishio keeps to one digit.
std::vector<Move> nishio(const ChainTask& task);
std::vector<Move> dynamic_chains(const ChainTask& task);

/// Dynamic chains that may use locked candidates, pairs and X-wings on the way.
std::vector<Move> dynamic_chains_with_patterns(const ChainTask& task);

/// Dynamic chains that may use other dynamic chains on the way.
std::vector<Move> nested_chains(const ChainTask& task);

/// The last resort, which always has a move: the digit that a full search found.
Move trial_and_error(const Board& board, const Grid& solution);

}  // namespace tessera::sudoku::techniques
