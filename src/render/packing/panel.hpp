#pragma once

#include <string_view>

#include "formats/pack/chart.hpp"
#include "render/drawing.hpp"

namespace tessera::render {

/// The room that one packing takes in a picture, measured in cells. Its layers stand side by side,
/// in several rows if they are many.
struct Panel {
  explicit Panel(Cell box);

  int layers_across = 1;
  double layer_width = 0;   ///< With the gap that follows it.
  double layer_height = 0;  ///< With its caption.
  double width = 0;
  double height = 0;
};

/// Adds a packing to `drawing`, with its top left at `corner` and cells of `scale` points.
void draw_panel(const formats::Chart& chart, Point corner, double scale, Drawing& drawing);

/// `text` made smaller, and then shorter, until it is about `width` wide at most.
Text fitted(Text text, double width);

}  // namespace tessera::render
