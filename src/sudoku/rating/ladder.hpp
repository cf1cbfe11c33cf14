#pragma once

#include <optional>

#include "sudoku/techniques/board.hpp"
#include "sudoku/techniques/move.hpp"
#include "tessera/sudoku_rating.hpp"

namespace tessera::sudoku::techniques {

/// The band of a rating in tenths.
Level level_of(int rating);

/// The move of the first technique that has one, in the scale's order and up to level `most`.
/// The ladder ends with the expert techniques: extreme moves come from the chains.
std::optional<Move> easiest_pattern(const Board& board, Level most = Level::expert);

}  // namespace tessera::sudoku::techniques
