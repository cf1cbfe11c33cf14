#pragma once

#include <string_view>
#include <vector>

#include "render/shapes/polygon.hpp"

namespace tessera::render {

/// The outlines and holes of a label in capitals of even strokes, about 1 wide and 7 high, with y
/// downwards. No two of them meet. Empty unless it is all Latin letters, digits and common signs.
std::vector<Polygon> lettering(std::string_view label);

}  // namespace tessera::render
