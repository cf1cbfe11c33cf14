#pragma once

#include "core/random.hpp"
#include "tessera/sudoku_variants.hpp"

namespace tessera::test {

inline constexpr int rule_kinds = static_cast<int>(sudoku::variants::RuleKind::skyscraper) + 1;

/// A full grid of clues and no rules. Its regions may be boxes, scattered, or partly missing.
sudoku::variants::Puzzle random_full_variant(int size, Random& random);

/// Adds a valid rule on random cells, unless the puzzle may not have another like it. Its numbers
/// are read off `grid`, which may break it all the same.
void add_random_rule(sudoku::variants::Puzzle& puzzle, sudoku::variants::RuleKind kind,
                     const sudoku::variants::Digits& grid, Random& random);

}  // namespace tessera::test
