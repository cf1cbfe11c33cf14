#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "formats/sudoku/symbols.hpp"
#include "render/drawing.hpp"
#include "tessera/sudoku_rating.hpp"

namespace tessera::render {

struct BookPuzzle {
  sudoku::Grid puzzle;
  sudoku::Grid solution;
  sudoku::Level level = sudoku::Level::easy;
};

/// A trim size, in points.
struct PageSize {
  double width = 0;
  double height = 0;
};

inline constexpr double points_per_inch = 72;
inline constexpr double points_per_mm = points_per_inch / 25.4;
inline constexpr PageSize a4_page = {210 * points_per_mm, 297 * points_per_mm};

struct BookStyle {
  std::string title = "Sudoku";
  PageSize page = a4_page;
  double gutter = points_per_inch / 4;  ///< Added to the margin at the spine.
  std::optional<int> per_page = {};  ///< Otherwise 2, or 1 if that leaves too little to write in.
  bool answers = true;
  std::string symbols = std::string(formats::sudoku_symbols);  ///< For 1, 2 and so on.
};

/// How wide a text will be drawn, in points.
using TextWidth = std::function<double(const Text&)>;

/// Throws InputError if grids of this size would be too small to read in this style.
void check_book_fits(const BookStyle& style, int grid_size);

/// Delivers the pages of a book of at least one puzzle: the title, the rules and contents, the
/// puzzles, and the answers. Throws as `check_book_fits` does, before the first page.
void lay_out_book(std::span<const BookPuzzle> puzzles, const BookStyle& style,
                  const TextWidth& text_width, const std::function<void(const Drawing&)>& deliver);

}  // namespace tessera::render
