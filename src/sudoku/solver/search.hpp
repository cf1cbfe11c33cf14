#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

#include "sudoku/solver/board.hpp"
#include "tessera/sudoku.hpp"

namespace tessera::sudoku::solver {

struct SearchPlan {
  std::uint64_t limit = 2;  ///< Of solutions; not 0.
  /// The digit to try first in each cell, or nothing.
  std::vector<std::uint8_t> guide = {};
  /// The dead ends after which the search stops, incomplete.
  std::uint64_t budget = std::numeric_limits<std::uint64_t>::max();
  /// The dead ends in a row after which a branch is first put to the Oracle.
  std::uint64_t patience = 100;
  /// Digits that no clue or removed candidate tells apart, so that one may stand for all.
  Mask interchangeable = 0;
  /// Called with each solution, for which no digits may be interchangeable.
  std::function<void(const Board&)> on_solution = nullptr;
};

/// The digits that no clue has, which are interchangeable.
Mask unused_digits(const Grid& puzzle);

struct SearchResult {
  Count found;
  std::vector<std::uint8_t> solution;  ///< The first.
};

/// Counts the solutions of a board of any size, the same way on every machine.
///
/// A plain depth-first search lists solutions fastest, but can spend years in a branch without one.
/// So when it runs out of patience it asks the Oracle before entering a branch, and follows the
/// solution that it is given.
SearchResult search(Board board, SearchPlan plan, const Control& control);

}  // namespace tessera::sudoku::solver
