#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "render/shapes/polygon.hpp"

namespace tessera::render {

inline constexpr std::size_t max_engraved_letters = 16;

/// Capitals of even strokes, about 1 wide and 7 high, with y downwards. Each is worked out once.
class StrokeFont {
 public:
  /// The outlines and holes of a label, no two of which meet. Empty if it is too long, or is not
  /// all Latin letters, digits and common signs.
  std::vector<Polygon> lettering(std::string_view label);

 private:
  std::map<char, std::vector<Polygon>> glyphs_;
};

}  // namespace tessera::render
