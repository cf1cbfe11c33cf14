#pragma once

#include <cstdint>
#include <vector>

#include "tessera/sudoku_generate.hpp"

namespace tessera::sudoku::generator {

/// The attempts at one puzzle after which a recipe is given up.
int most_attempts(const Recipe& recipe);

/// Makes the recipe's puzzles numbered from `first`. Each depends on the recipe and its number
/// alone, so they may repeat. Fewer than `count` come back if the next was given up or stopped.
///
/// An attempt fills a grid at random and takes out each orbit of clues that can go. If the puzzle
/// is then above its level, clues go back in until it is not, and more to reach its ranges.
/// Without `with_levels`, the entries' levels mean nothing.
std::vector<Entry> make_puzzles(const Recipe& recipe, std::uint64_t first, int count,
                                bool with_levels, const Control& control);

}  // namespace tessera::sudoku::generator
