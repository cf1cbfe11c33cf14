#pragma once

#include "formats/book/style.hpp"

// What KDP and IngramSpark ask of a book's pages, in points; docs/sudoku-book.md has the sources.

namespace tessera::render::book {

inline constexpr double least_line = 0.75;
inline constexpr double least_type = 7;
inline constexpr double least_margin = 0.5 * formats::points_per_inch;
inline constexpr double large_type = 16;

/// The margin at the spine of a book of this many pages.
constexpr double least_inner_margin(int pages) {
  const double inches = pages <= 300 ? 0.5 : pages <= 500 ? 0.625 : pages <= 700 ? 0.75 : 0.875;
  return inches * formats::points_per_inch;
}

}  // namespace tessera::render::book
