#pragma once

#include <vector>

#include "tessera/sudoku_variants.hpp"

// The rules of variants as a player reads them, sharing no code with the engine.

namespace tessera::test {

/// Whether a full grid keeps one rule of the puzzle.
bool keeps_rule(const sudoku::variants::Puzzle& puzzle, const sudoku::variants::Rule& rule,
                const sudoku::variants::Digits& grid);

/// Whether the grid is full, and keeps the clues, the houses and every rule.
bool keeps_rules(const sudoku::variants::Puzzle& puzzle, const sudoku::variants::Digits& grid);

/// In rising order. It tries every filling of the houses, so there must be few blanks.
std::vector<sudoku::variants::Digits> naive_variant_solutions(sudoku::variants::Puzzle puzzle);

}  // namespace tessera::test
