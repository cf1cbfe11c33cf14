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

enum class Detail {
  all_rules,
  houses,  ///< Enough for an answer, which may be too small for sums and clues.
};

/// A grid that shows the clues or a filled-in copy. It refers to all three of its arguments.
Figure sudoku_figure(const AnySudoku& puzzle, const sudoku::variants::Digits& shown,
                     const Symbols& symbols, Detail detail);

/// A picture of one grid alone. A variant has its rules in words below.
Drawing sudoku_drawing(const AnySudoku& puzzle, const sudoku::variants::Digits& shown,
                       const Symbols& symbols);

/// The sentences that a player needs beside the usual rule; none for a classic puzzle.
std::string further_rules(const sudoku::variants::Puzzle& puzzle);

}  // namespace tessera::render
