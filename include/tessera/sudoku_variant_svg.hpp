#pragma once

#include <string>

#include "tessera/sudoku_variants.hpp"

// Pictures of variant sudoku in black and greys, each a whole SVG document. They throw InputError
// for a puzzle that is not valid.

namespace tessera::sudoku::variants {

/// The grid with every rule drawn, and the rules in words below. `shown` is a filled-in copy of
/// the puzzle's cells, or empty for the clues alone.
std::string puzzle_svg(const Puzzle& puzzle, const Digits& shown = {});

/// The marks of the rules alone, on a clear ground, to lay under a grid that has its own lines,
/// region borders and digits. A cell is 40 units, and the grid's top left corner is (0, 0). The
/// viewBox is the grid, with one more cell on all four sides if any clue stands outside.
std::string rules_svg(const Puzzle& puzzle);

/// A key to the marks that `rules_in_words` leaves open, such as "Entropic lines are dotted."
/// It is empty if none is needed.
std::string marks_in_words(const Puzzle& puzzle);

}  // namespace tessera::sudoku::variants
