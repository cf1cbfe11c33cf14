#pragma once

#include <cstdint>

#include "core/random.hpp"
#include "tessera/sudoku.hpp"

// Shares no code with the solvers that it checks.

namespace tessera::test {

/// The number of solutions, up to `limit`, by plain backtracking.
std::uint64_t naive_count(const sudoku::Grid& puzzle, std::uint64_t limit);

/// Whether `solution` is full, breaks no rule and keeps the puzzle's clues.
bool is_solution_of(const sudoku::Grid& solution, const sudoku::Grid& puzzle);

inline sudoku::Grid empty_grid(sudoku::Box box) {
  return {box, std::vector<std::uint8_t>(box.size() * box.size())};
}

/// A full grid: a regular pattern, with its digits, bands, stacks and lines shuffled.
sudoku::Grid shuffled_full_grid(sudoku::Box box, Random& random);

/// So many clues of such a grid.
sudoku::Grid random_clues(sudoku::Box box, int clues, Random& random);

/// Gives a blank cell a digit that clashes with no clue, if it finds one.
void add_random_clue(sudoku::Grid& puzzle, Random& random);

}  // namespace tessera::test
