#include "render/book/figure.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "render/book/pages.hpp"

namespace tessera::render {
namespace book {
namespace {

struct Placing {
  Point corner;
  double scale;

  void operator()(Point& point) const {
    point = {corner.x + point.x * scale, corner.y + point.y * scale};
  }
  void operator()(Area& area) const {
    for (std::vector<Point>& outline : area.outlines) {
      for (Point& point : outline) (*this)(point);
    }
  }
  void operator()(Line& line) const {
    for (Point& point : line.points) (*this)(point);
    for (double& length : line.dashes) length *= scale;
    line.width *= scale;
  }
  void operator()(Text& text) const {
    (*this)(text.at);
    text.size *= scale;
  }
  void operator()(Circle& circle) const {
    (*this)(circle.centre);
    circle.radius *= scale;
    circle.width *= scale;
  }
};

}  // namespace

void place(Drawing& page, const std::vector<Mark>& marks, Point corner, double scale) {
  for (const Mark& mark : marks) std::visit(Placing{corner, scale}, page.marks.emplace_back(mark));
}

double smallest_type(const std::vector<Mark>& marks) {
  double size = std::numeric_limits<double>::infinity();
  for (const Mark& mark : marks) {
    if (const auto* text = std::get_if<Text>(&mark)) size = std::min(size, text->size);
  }
  return size;
}

void thicken_lines(std::vector<Mark>& marks, double least_width) {
  for (Mark& mark : marks) {
    if (auto* line = std::get_if<Line>(&mark)) line->width = std::max(line->width, least_width);
    if (auto* circle = std::get_if<Circle>(&mark); circle != nullptr && circle->width > 0) {
      circle->width = std::max(circle->width, least_width);
    }
  }
}

Area square(Point corner, double side, Colour colour) {
  const auto [x, y] = corner;
  return {{{{x, y}, {x + side, y}, {x + side, y + side}, {x, y + side}}}, colour};
}

}  // namespace book

Figure figure_of(Drawing drawing, double cell) {
  const double type = book::smallest_type(drawing.marks);
  return {
      drawing.width / cell, drawing.height / cell, std::isinf(type) ? 0 : type / cell,
      [marks = std::move(drawing.marks), cell](Drawing& page, Point corner, double side, Finest) {
        book::place(page, marks, corner, side / cell);
      }};
}

}  // namespace tessera::render
