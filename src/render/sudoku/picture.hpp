#pragma once

#include "render/sudoku/grid.hpp"

namespace tessera::render {

/// A picture of one grid alone. A variant has its rules in words below.
Drawing sudoku_drawing(const AnySudoku& puzzle, const sudoku::variants::Digits& shown,
                       const Symbols& symbols);

}  // namespace tessera::render
