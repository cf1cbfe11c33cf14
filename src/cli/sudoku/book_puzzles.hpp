#pragma once

#include <cstddef>
#include <vector>

#include "cli/sudoku/input.hpp"

namespace tessera::cli {

inline constexpr std::size_t most_book_puzzles = 10'000;

/// The puzzles of a file, without the solutions that stand beside them. Other full grids are left
/// out with a warning, unless they are what is wanted. Throws FileError for a malformed puzzle,
/// for none, and past the limit.
std::vector<sudoku::Grid> read_book_puzzles(const SudokuInput& input, bool keeps_full_grids);

}  // namespace tessera::cli
