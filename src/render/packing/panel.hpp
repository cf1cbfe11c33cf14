#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/pack/chart.hpp"
#include "render/drawing.hpp"

namespace tessera::render {

/// The room that one packing takes in a picture, measured in cells. Its layers stand side by side,
/// in several rows if they are many.
struct Panel {
  explicit Panel(Cell box);

  /// The top left of the cell that lies so far into the box.
  [[nodiscard]] Point place_of(Cell offset) const;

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

/// Words that fit in a cell of `scale` points with its middle at `centre`.
Text in_cell(const std::string& words, Point centre, double scale, bool bold, Colour colour);

/// `text` in lines that are about `width` wide at most, in letters of `size`.
std::vector<std::string> wrapped(std::string_view text, double size, double width);

}  // namespace tessera::render
