#pragma once

#include "sudoku/solver/board.hpp"

namespace tessera::sudoku::solver {

/// Settles the board, and removes each candidate that no pairing uses: of a house's cells with its
/// digits, or of one digit's rows, columns and boxes with each other. False if there is no pairing.
///
/// This sees at once that thirteen digits do not fit in twelve cells, which would take a search,
/// even one that learns, billions of steps.
bool prune_by_matching(Board& board);

}  // namespace tessera::sudoku::solver
