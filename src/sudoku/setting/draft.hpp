#pragma once

#include "sudoku/setting/parts.hpp"

namespace tessera::sudoku::variants::setting {

/// One attempt at a puzzle.
struct Draft {
  const Recipe& recipe;
  const Control& control;
  Random& random;
  Work& work;
  Level aim;
  bool may_be_easier;  ///< Than its aim, as no level was asked for.
  Entry entry;

  [[nodiscard]] bool accepts(std::optional<Level> level) const {
    return level == aim || (level && may_be_easier);
  }
};

// Each of these sets the entry's level, and returns false if the attempt has failed.

/// Adds cages, and cuts them anew until they make a puzzle of the level with no givens.
bool fit_cages(Draft& draft);

/// Gives the puzzle the clues that its level and the recipe's ranges call for.
bool choose_clues(Draft& draft);

/// Adds the cages of a killer that may have givens.
bool add_small_cages(Draft& draft);

/// Whether the puzzle takes less (-1) or more (1) effort than the recipe asks, or neither (0).
int effort_gap(const Draft& draft);

}  // namespace tessera::sudoku::variants::setting
