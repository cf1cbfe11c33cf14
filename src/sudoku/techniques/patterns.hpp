#pragma once

#include <optional>

#include "sudoku/techniques/board.hpp"
#include "sudoku/techniques/move.hpp"

// The techniques short of chains, each in a file of its own. Each returns a move that changes the
// board, or nullopt. A "direct" one looks through its pattern to the hidden single that follows,
// as a person without pencil marks does, and only places that digit.

namespace tessera::sudoku::techniques {

std::optional<Move> hidden_single(const Board& board);
std::optional<Move> naked_single(const Board& board);

/// Plays hidden singles until none is left, far faster than one move at a time.
void play_hidden_singles(Board& board);

std::optional<Move> direct_locked_candidates(const Board& board);
std::optional<Move> locked_candidates(const Board& board);

/// `size` is from 2 to 4; for the direct form, 2 or 3.
std::optional<Move> naked_subset(const Board& board, int size);
std::optional<Move> hidden_subset(const Board& board, int size);
std::optional<Move> direct_hidden_subset(const Board& board, int size);
std::optional<Move> fish(const Board& board, int size);

/// A chain of 2 to 4 strong links on one digit.
std::optional<Move> strong_links(const Board& board, int length);

std::optional<Move> xy_wing(const Board& board);
std::optional<Move> xyz_wing(const Board& board);

/// A wing of 4 to 7 cells.
std::optional<Move> large_wing(const Board& board, int size);

std::optional<Move> aligned_pair(const Board& board);

/// These two hold only for a puzzle with exactly one solution.
std::optional<Move> unique_loop(const Board& board);
std::optional<Move> bivalue_grave(const Board& board);

}  // namespace tessera::sudoku::techniques
