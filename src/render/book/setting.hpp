#pragma once

#include <string>
#include <string_view>

#include "render/book/pages.hpp"

namespace tessera::render::book {

inline constexpr Colour book_ink = 0x000000;
inline constexpr Colour book_pale = 0xD4D4D4;

/// The part of a page within its margins and its running lines.
struct Frame {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;

  [[nodiscard]] double right() const { return left + width; }
  [[nodiscard]] double bottom() const { return top + height; }
  [[nodiscard]] double centre() const { return left + width / 2; }
};

/// What all the pages of a book share. Sizes are in points.
struct Setting {
  Setting(const formats::BookStyle& book_style, const Typesetter& book_typesetter);

  const formats::BookStyle& style;
  const Typesetter& typesetter;
  bool leftward;  ///< The book is read from right to left, and bound on the right.
  Finest finest;
  double em;    ///< The size of ordinary text, which also spaces the page.
  Colour grey;  ///< For lesser text.
  double margin = 0;
  double gutter = 0;

  [[nodiscard]] bool spine_is_left(int page) const { return (page % 2 == 1) != leftward; }
  [[nodiscard]] Frame frame(int page) const;
  [[nodiscard]] Drawing blank_page() const;

  /// The x that is this far into a frame, from the side where reading starts.
  [[nodiscard]] double along(const Frame& frame, double offset) const {
    return leftward ? frame.right() - offset : frame.left + offset;
  }
  [[nodiscard]] Align start() const { return leftward ? Align::right : Align::left; }
  [[nodiscard]] Align end() const { return leftward ? Align::left : Align::right; }

  /// This size, or the smallest that the book allows.
  [[nodiscard]] double legible(double size) const;
  [[nodiscard]] double width_of(const Text& text) const { return typesetter.measure(text).width; }

  /// The text, ended by an ellipsis if it is wider than this.
  [[nodiscard]] Text shortened(Text text, double width) const;

  /// The lines of each paragraph in turn, each aligned for a frame that starts at x = 0.
  [[nodiscard]] std::vector<Text> lines_of(const Text& text, double width) const;

  /// The section and the page number stand at the outer edge, the title by the spine.
  void draw_running_head(Drawing& page, int number, const std::string& section,
                         const std::string& title) const;
  void draw_page_number(Drawing& page, int number) const;

  [[nodiscard]] Line rule(double from, double to, double y) const;
};

/// Whether stock English sentences suit a book, by its language and its labels.
bool is_in_english(const formats::BookStyle& style);

/// "Puzzle 7" or "Puzzles 7–12", for the entries from `first` to before `end`, counted from 0.
std::string numbered(const std::string& one, const std::string& several, int first, int end);

/// A label without the place for its number.
std::string bare(const std::string& label);

std::string uncapitalised(std::string text);

}  // namespace tessera::render::book
