#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "core/random.hpp"
#include "sudoku/deduction/propagator.hpp"
#include "tessera/sudoku_variant_setting.hpp"

// The parts of a variant, in the order in which they are made: a full grid that keeps the rules of
// the whole grid, a jigsaw's regions, and then marks that are true of that grid.

namespace tessera::sudoku::variants::setting {

using techniques::Work;

inline bool asks_for(const Recipe& recipe, Variant variant) {
  return std::find(recipe.variants.begin(), recipe.variants.end(), variant) !=
         recipe.variants.end();
}

inline Cell cell_at(int cell, int size) {
  return {cell / size, cell % size};
}

inline constexpr std::array<Cell, 4> sides = {{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

/// The cell a step away, if that is on the grid.
inline std::optional<int> step_from(int cell, Cell step, int size) {
  const Cell to{cell / size + step.row, cell % size + step.column};
  return is_on_grid(to, size) ? std::optional(to.row * size + to.column) : std::nullopt;
}

/// A puzzle with the recipe's diagonals, windows and knight's moves, and nothing else.
Puzzle frame_of(const Recipe& recipe);

struct Filling {
  Digits grid;  ///< Empty if none was found.
  bool is_impossible = false;
};

/// A random full grid, by a search that may meet this many dead ends.
Filling fill_grid(const deduction::Propagator& rules, int dead_ends, Random& random, Work& work);

/// Moves cells between the puzzle's regions until none is nearly a box or a line. Each region stays
/// in one piece, and keeps its digits if there is a `solution`. False if it did not get that far.
bool shuffle_regions(Puzzle& puzzle, const Digits& solution, Random& random, Work& work);

/// Adds the recipe's thermometers and arrows. No two share a cell or cross. False if too few fit.
bool add_lines(const Recipe& recipe, const Digits& solution, Random& random, Puzzle& puzzle);

/// Adds this percentage of the dots that fit. With all of them, a missing dot is a clue too.
void add_dots(int percent, const Digits& solution, Random& random, Puzzle& puzzle);

/// Adds a clue to each row and column.
void add_sandwiches(const Digits& solution, Puzzle& puzzle);

}  // namespace tessera::sudoku::variants::setting
