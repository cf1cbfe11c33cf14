#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

namespace tessera::formats {

inline constexpr double points_per_inch = 72;
inline constexpr double points_per_mm = points_per_inch / 25.4;

/// A trim size, in points.
struct PageSize {
  double width = 0;
  double height = 0;
};

inline constexpr PageSize a4_page = {210 * points_per_mm, 297 * points_per_mm};

inline constexpr std::size_t longest_title = 300;  ///< In bytes; also for an author or a label.

/// The words that a book adds to the user's own. A number or a range takes the place of "{}" in
/// the first four, or else follows them.
struct BookLabels {
  std::string puzzle = "Puzzle";
  std::string puzzles = "Puzzles";
  std::string answer = "Answer";
  std::string answers = "Answers";
  std::string introduction = "Introduction";
  std::string how_to_play = "How to play";
  std::string contents = "Contents";
  std::array<std::string, 5> levels = {"Easy", "Medium", "Hard", "Expert", "Extreme"};
};

/// All that describes a book but its puzzles. In the longer texts, each line is a paragraph.
struct BookStyle {
  std::string title = "Sudoku";
  std::optional<std::string> subtitle = {};  ///< Otherwise the count and the levels, in English.
  std::string author = {};
  std::string copyright = {};
  std::string introduction = {};
  std::optional<std::string> rules = {};  ///< In place of the stock ones.
  bool title_page = true;
  bool contents = true;
  bool answers = true;

  PageSize page = a4_page;
  std::optional<double> margin = {};
  std::optional<double> gutter = {};  ///< Added to the margin at the spine.
  std::optional<int> per_page = {};
  std::optional<int> answers_per_page = {};
  bool large_print = false;

  std::string font = {};                   ///< A family; empty for DejaVu Sans.
  std::string language = {};               ///< Such as "ja"; empty for English.
  std::optional<bool> right_to_left = {};  ///< Otherwise as `labels.puzzle` is written.
  BookLabels labels = {};
};

// These throw InputError.

/// From a name such as "letter", or a width and a height such as "6x9in".
PageSize parse_page_size(const std::string& text);

/// The points of a margin or a gutter, from "0", "10mm" or "0.375in".
double parse_margin(const std::string& text);

}  // namespace tessera::formats
