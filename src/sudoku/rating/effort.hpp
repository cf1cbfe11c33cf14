#pragma once

#include <span>

#include "sudoku/techniques/board.hpp"
#include "sudoku/techniques/move.hpp"

namespace tessera::sudoku::human {

/// Predicts how long a person takes over a puzzle, given the moves of its path that are no singles.
int effort(const Board& start, std::span<const Move> harder_moves);

}  // namespace tessera::sudoku::human
