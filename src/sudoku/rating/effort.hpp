#pragma once

#include <span>

#include "sudoku/techniques/board.hpp"
#include "sudoku/techniques/move.hpp"

namespace tessera::sudoku::techniques {

/// Predicts how long a person takes over a puzzle, given the moves of its path.
int effort(const Board& start, const Grid& solution, std::span<const Move> path);

}  // namespace tessera::sudoku::techniques
