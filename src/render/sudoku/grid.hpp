#pragma once

#include <variant>

#include "render/book/pages.hpp"
#include "render/sudoku/symbols.hpp"
#include "tessera/sudoku_variants.hpp"

namespace tessera::render {

using AnySudoku = std::variant<sudoku::Grid, sudoku::variants::Puzzle>;

int size_of(const AnySudoku& puzzle);
const sudoku::variants::Digits& clues_of(const AnySudoku& puzzle);

/// Whether the rules add, order or compare digits, so that no other symbols can stand for them.
bool needs_numbers(const AnySudoku& puzzle);

/// Whether these symbols can stand for the puzzle's digits.
bool can_print(const Symbols& symbols, const AnySudoku& puzzle);

enum class Detail {
  all_rules,
  houses,  ///< Enough for an answer, which may be too small for sums and clues.
};

/// A grid that shows the clues or a filled-in copy. It refers to all three of its arguments.
Figure sudoku_figure(const AnySudoku& puzzle, const sudoku::variants::Digits& shown,
                     const Symbols& symbols, Detail detail);

}  // namespace tessera::render
