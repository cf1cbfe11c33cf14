#pragma once

#include <string>

#include "render/drawing.hpp"

namespace tessera::render {

/// An SVG document at the drawing's size in points. It can also stand inside an HTML page.
std::string to_svg(const Drawing& drawing);

/// The marks on a clear ground, to lie under something else. `origin` is the top left of the view.
std::string to_svg_layer(const Drawing& drawing, Point origin);

}  // namespace tessera::render
