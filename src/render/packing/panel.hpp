#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/pack/chart.hpp"
#include "render/drawing.hpp"

namespace tessera::render {

enum class View { layers, solid };

/// The width and height that one packing takes in a picture, in units of about a cell.
Point panel_size(const formats::Chart& chart, View view);

/// Adds a packing to `drawing`, with its top left at `corner` and `scale` points to a unit.
void draw_panel(const formats::Chart& chart, Point corner, double scale, Drawing& drawing,
                View view = View::layers);

/// `text` made smaller, and then shorter, until it is about `width` wide at most.
Text fitted(Text text, double width);

/// Words that fit in a cell of `scale` points with its middle at `centre`.
Text in_cell(const std::string& words, Point centre, double scale, bool bold, Colour colour);

/// `text` in lines that are about `width` wide at most, in letters of `size`.
std::vector<std::string> wrapped(std::string_view text, double size, double width);

}  // namespace tessera::render
