#pragma once

#include "render/drawing.hpp"
#include "tessera/sudoku.hpp"

namespace tessera::render {

/// Draws `shown`, which is `puzzle` or a filled-in copy, within a square of this side. Where both
/// clues and other digits are shown, the clues are bold.
void draw_sudoku(Drawing& drawing, const sudoku::Grid& puzzle, const sudoku::Grid& shown,
                 Point corner, double side);

/// A picture of one grid alone.
Drawing sudoku_drawing(const sudoku::Grid& puzzle, const sudoku::Grid& shown);

}  // namespace tessera::render
