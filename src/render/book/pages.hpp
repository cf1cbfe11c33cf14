#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats/book/style.hpp"
#include "render/typesetter.hpp"

// The pages of a book of any kind of puzzle: title, copyright, introduction, rules, contents,
// puzzles and answers, within the minimums of print-on-demand presses.

namespace tessera::render {

/// The thinnest line and the smallest type that a figure should use, in points.
struct Finest {
  double line = 0;
  double type = 0;
};

/// A picture that the page scales as it likes. Its sizes are in cells.
struct Figure {
  double width = 0;
  double height = 0;
  /// The largest that its smallest text can be; 0 without text. Pages choose cells large enough.
  double type = 0;
  /// Draws within `width * cell` by `height * cell` points. The page thickens thinner lines.
  std::function<void(Drawing& page, Point corner, double cell, Finest finest)> draw = {};
};

/// A finished drawing as a figure, where a cell of the drawing is `cell` points wide.
Figure figure_of(Drawing drawing, double cell);

struct BookEntry {
  Figure puzzle;
  Figure answer;
  int level = 0;          ///< From 0 to 4: an index of `labels.levels`.
  std::string name = {};  ///< Follows the number in the caption, if there is room.
  std::string note = {};  ///< Printed under the puzzle.
};

/// It starts on a new page, and has at least one entry.
struct BookSection {
  std::vector<BookEntry> entries;
  std::string title = {};         ///< Without one, the contents list its levels, if they rise.
  std::string introduction = {};  ///< If there is one, it opens the section on a page of its own.
  std::optional<int> per_page = {};  ///< In place of the book's.
  std::optional<int> answers_per_page = {};
};

struct Book {
  std::vector<BookSection> sections;
  std::string rules = {};  ///< Under "How to play", unless the style has its own.
  Figure emblem = {};      ///< For the title page, if it has a `draw`.
  /// A page holds the most of these puzzles that keeps cells this wide, or else one.
  std::vector<int> per_page = {2};
  double roomy_cell = 8 * formats::points_per_mm;
};

/// Delivers the pages in order, and returns a warning for each printers' minimum that they miss.
/// Throws InputError, before the first page, if cells would be under 3 mm or large print too small.
std::vector<std::string> lay_out_pages(const Book& book, const formats::BookStyle& style,
                                       const Typesetter& typesetter,
                                       const std::function<void(const Drawing&)>& deliver);

/// Throws as `lay_out_pages` would, so that a book of stand-ins can be tried before a long search.
void check_pages_fit(const Book& book, const formats::BookStyle& style,
                     const Typesetter& typesetter);

}  // namespace tessera::render
