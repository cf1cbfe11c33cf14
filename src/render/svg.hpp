#pragma once

#include <string>

#include "render/drawing.hpp"

namespace tessera::render {

/// An SVG document at the drawing's size in points. It can also stand inside an HTML page.
std::string to_svg(const Drawing& drawing);

}  // namespace tessera::render
