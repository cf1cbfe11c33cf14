#pragma once

#include <functional>
#include <string>
#include <vector>

#include "render/drawing.hpp"

namespace tessera::render {

/// The room that a line of text takes, in points.
struct TextExtent {
  double width = 0;
  double above = 0;  ///< How far its ink rises from the baseline.
  double below = 0;
  bool right_to_left = false;
};

/// Answers questions about text as it will be drawn in one typeface.
struct Typesetter {
  std::function<TextExtent(const Text&)> measure;
  /// One paragraph as lines of at most this width, broken where its language allows.
  std::function<std::vector<std::string>(const Text&, double width)> break_lines;
};

}  // namespace tessera::render
