#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace tessera::render {

/// 0xRRGGBB.
using Colour = std::uint32_t;

/// In points (1/72 inch) from the top left corner.
struct Point {
  double x = 0;
  double y = 0;
};

/// Closed outlines, filled by the even-odd rule so that a piece may have holes.
struct Area {
  std::vector<std::vector<Point>> outlines;
  Colour colour = 0;
};

/// Square and round ends reach half the width past a line or a dash. Round ones go with round
/// corners, the others with mitred ones.
enum class Ends { square, flat, round };

/// A line through the points.
struct Line {
  std::vector<Point> points;
  bool closed = false;
  double width = 1;
  Colour colour = 0;
  Ends ends = Ends::square;
  std::vector<double> dashes = {};  ///< Lengths drawn and skipped in turn; 0 is a dot, if round.
};

struct Circle {
  Point centre;
  double radius = 0;  ///< To the middle of the outline.
  std::optional<Colour> fill = {};
  double width = 0;  ///< Of the outline; 0 for none.
  Colour colour = 0;
};

enum class Align { left, centre, right };

/// One line of UTF-8 text; `at` is on its baseline.
struct Text {
  std::string text;
  Point at;
  double size = 12;
  Align align = Align::left;
  bool bold = false;
  Colour colour = 0;
};

using Mark = std::variant<Area, Line, Text, Circle>;

struct Typeface {
  std::string family = {};    ///< Empty for DejaVu Sans.
  std::string language = {};  ///< Such as "ja", which chooses among forms of a character.
};

/// One picture or page, on white. The SVG writer and cairo both draw from it.
struct Drawing {
  double width = 0;
  double height = 0;
  std::string title;
  std::vector<Mark> marks;
  Typeface typeface = {};   ///< For a PNG or PDF.
  std::string author = {};  ///< For a PDF.
};

}  // namespace tessera::render
