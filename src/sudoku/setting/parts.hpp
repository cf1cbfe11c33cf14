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

/// A puzzle with the recipe's diagonals, windows and knight's moves, and nothing else. The houses
/// that windows imply make a grid far easier to fill.
Puzzle frame_of(const Recipe& recipe, bool with_implied);

struct Filling {
  Digits grid;  ///< Empty if none was found.
  bool is_impossible = false;
};

/// Fills the blanks of `grid` at random, by a search that may meet this many dead ends. The rules
/// must treat all digits alike, and each digit must stand in every house or in none.
Filling fill_grid(const deduction::Propagator& rules, Digits grid, int dead_ends, Random& random,
                  Work& work);

/// Moves cells between the puzzle's regions until none is nearly a box or a line, and changes the
/// solution to suit. Each region stays in one piece. False if it did not get that far.
bool shuffle_regions(Puzzle& puzzle, Digits& solution, Random& random, Work& work);

// Each of these adds a percentage of what a puzzle of its kind alone would have.

/// The recipe's thermometers and arrows. No two share a cell or cross. False if too few fit.
bool add_lines(const Recipe& recipe, int percent, const Digits& solution, Random& random,
               Puzzle& puzzle);

/// With all the dots that fit, a missing dot is a clue too.
void add_dots(int percent, const Digits& solution, Random& random, Puzzle& puzzle);

void add_sandwiches(int percent, const Digits& solution, Random& random, Puzzle& puzzle);

}  // namespace tessera::sudoku::variants::setting
