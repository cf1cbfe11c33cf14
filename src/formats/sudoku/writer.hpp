#pragma once

#include <cstdint>
#include <string>

#include "tessera/sudoku.hpp"
#include "tessera/sudoku_variants.hpp"

namespace tessera::formats {

/// Appends the cells with nothing between or after them: 1-9, then A-P, and '.' for a blank.
void append_sudoku_line(const sudoku::Grid& grid, std::string& text);

std::string sudoku_line(const sudoku::Grid& grid);

/// The rows, with a frame around each box. Every line ends in LF.
std::string framed_sudoku(const sudoku::Grid& grid);

/// As `framed_sudoku`, with a frame around each of the puzzle's regions.
std::string framed_regions(const sudoku::variants::Puzzle& puzzle,
                           const sudoku::variants::Digits& digits);

/// "none", "unique", "multiple" or "unknown".
const char* verdict_name(sudoku::Verdict verdict);

/// "exact", "limit" or "unknown".
const char* count_status(sudoku::Count count, std::uint64_t limit);

}  // namespace tessera::formats
