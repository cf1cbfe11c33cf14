#pragma once

#include <string_view>

#include "formats/sudoku/symbols.hpp"
#include "render/drawing.hpp"
#include "tessera/sudoku.hpp"

namespace tessera::render {

/// Draws `shown`, which is `puzzle` or a filled-in copy, within a square of this side. Where both
/// clues and other digits are shown, the clues are bold. `symbols` stand for 1, 2 and so on.
void draw_sudoku(Drawing& drawing, const sudoku::Grid& puzzle, const sudoku::Grid& shown,
                 Point corner, double side, std::string_view symbols);

/// A picture of one grid alone.
Drawing sudoku_drawing(const sudoku::Grid& puzzle, const sudoku::Grid& shown,
                       std::string_view symbols = formats::sudoku_symbols);

}  // namespace tessera::render
