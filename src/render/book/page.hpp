#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "render/book/book.hpp"

namespace tessera::render::book {

inline constexpr Colour ink = 0x000000;
inline constexpr Colour grey = 0x606060;
inline constexpr Colour pale = 0xD4D4D4;

/// The part of a page within its margins, and the size of its small print.
struct Frame {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;
  double em = 0;

  [[nodiscard]] double right() const { return left + width; }
  [[nodiscard]] double bottom() const { return top + height; }
  [[nodiscard]] double centre() const { return left + width / 2; }
};

/// Odd pages are right-hand ones, with the spine on their left.
Frame frame_of(const BookStyle& style, int page_number);

/// Where the grids of a page go. A caption stands above each.
struct Slots {
  std::vector<Point> corners;
  double side = 0;
};

/// The arrangement in rows and columns that makes `count` grids of this size largest.
Slots slots_in(const Frame& frame, int count, int grid_size);

/// Breaks `text.text` at spaces into lines of this width. A longer word keeps a line to itself.
std::vector<std::string> wrapped(Text text, double width, const TextWidth& text_width);

/// The text, ended by an ellipsis if it is wider than this.
Text shortened(Text text, double width, const TextWidth& text_width);

/// "Easy".
std::string level_title(sudoku::Level level);

Area square(Point corner, double side, Colour colour);
Line horizontal(double from, double to, double y, double width, Colour colour);

}  // namespace tessera::render::book
