#pragma once

#include "render/drawing.hpp"

namespace tessera::render::book {

/// Adds the marks to a page, scaled and with their origin at `corner`.
void place(Drawing& page, const std::vector<Mark>& marks, Point corner, double scale = 1);

/// The size of the smallest text; infinity if there is none.
double smallest_type(const std::vector<Mark>& marks);

void thicken_lines(std::vector<Mark>& marks, double least_width);

Area square(Point corner, double side, Colour colour);

}  // namespace tessera::render::book
