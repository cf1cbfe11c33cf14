#pragma once

#include <optional>

#include "core/random.hpp"
#include "tessera/sudoku_generate.hpp"

namespace tessera::sudoku::generator {

int clue_count(const Grid& puzzle);

/// Throws InputError if a range of the recipe is empty, or no pattern of its symmetry has that many
/// clues and a blank.
void check_ranges(const Recipe& recipe);

/// The clues that the recipe wants in a puzzle of this level, if it minds.
std::optional<Range> wanted_clues(const Recipe& recipe, Level level);

/// How many clues to aim at from `present`, so that puzzles spread over a range that has an end.
int clue_target(Range wanted, int present, int cells, Random& random);

}  // namespace tessera::sudoku::generator
