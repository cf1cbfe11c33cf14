#pragma once

#include <optional>

#include "core/random.hpp"
#include "tessera/sudoku_generate.hpp"

namespace tessera::sudoku::generator {

int clue_count(const Grid& puzzle);

/// Throws InputError if a range is empty, or no pattern of the symmetry has that many
/// clues and a blank.
void check_ranges(int size, Symmetry symmetry, std::optional<Range> clues,
                  std::optional<Range> effort);

/// As many clues as shop books give an easy puzzle.
Range generous_clues(int size);

/// The clues that the recipe wants in a puzzle of this level, if it minds.
std::optional<Range> wanted_clues(const Recipe& recipe, Level level);

/// How many clues to aim at from `present`, so that puzzles spread over a range that has an end.
int clue_target(Range wanted, int present, int cells, Random& random);

}  // namespace tessera::sudoku::generator
