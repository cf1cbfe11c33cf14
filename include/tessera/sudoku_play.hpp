#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tessera/cell.hpp"
#include "tessera/control.hpp"
#include "tessera/sudoku.hpp"
#include "tessera/sudoku_rating.hpp"

// Help for someone who plays or sets a sudoku. Cells come in reading order. These run on the
// calling thread, and throw InputError for a grid that is not valid.

namespace tessera::sudoku {

/// The cells whose digit stands twice in a row, a column or a box.
std::vector<Cell> clashes(const Grid& grid);

/// Whether `filled` is full, has no clash and keeps the puzzle's clues.
bool is_solved(const Grid& puzzle, const Grid& filled);

/// The pencil marks: for each blank, the digits that its row, column and box do not yet hold.
std::vector<Candidate> candidates(const Grid& grid);

/// What is wrong with a puzzle, or with a player's digits.
struct Flaw {
  std::string sentence;          ///< It calls the cells "marked".
  std::vector<Cell> cells = {};  ///< Clues that clash or cannot all hold, or wrong digits.
};

struct Diagnosis {
  Answer answer;
  std::optional<Flaw> flaw = std::nullopt;  ///< When the verdict is `none` or `multiple`.
};

/// Solves a puzzle, or says why it does not have exactly one solution.
Diagnosis diagnose(const Grid& puzzle, const Control& control = {});

struct Advice {
  Verdict verdict = Verdict::unknown;       ///< Of the puzzle; `unknown` if the work was stopped.
  std::optional<Flaw> flaw = std::nullopt;  ///< As from `diagnose`, or the player's wrong digits.
  /// Without a flaw, the steps from the `candidates` of the filled grid to its next digit, which
  /// the last of them places. None if the grid is solved.
  std::vector<Step> steps = {};
};

/// A hint for a player. `filled` is the puzzle with the player's digits; InputError if it is not.
Advice advise(const Grid& puzzle, const Grid& filled, const Control& control = {});

}  // namespace tessera::sudoku
