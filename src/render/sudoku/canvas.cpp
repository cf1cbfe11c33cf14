#include "render/sudoku/canvas.hpp"

#include <array>
#include <set>

namespace tessera::render {
namespace {

/// Clockwise from the right.
constexpr std::array<Cell, 4> compass = {{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

Cell beside(Cell cell, int heading) {
  return {cell.row + compass[heading % 4].row, cell.column + compass[heading % 4].column};
}

Point towards(int heading) {
  return centre_of(compass[heading % 4]) - centre_of({});
}

double frame_width(double side, int size, Finest finest) {
  return std::max(std::clamp(side / size * 0.04 + side * 0.003, 1.2, 3.0), 3 * finest.line);
}

}  // namespace

Canvas::Canvas(Drawing& drawing, Point corner, double cell, int size, Finest finest)
    : drawing_(drawing),
      corner_(corner),
      cell_(cell),
      size_(size),
      finest_(finest),
      thick_(frame_width(cell * size, size, finest)) {}

Canvas Canvas::within(Drawing& drawing, Point corner, double side, int size, Finest finest) {
  const double thick = frame_width(side, size, finest);
  Canvas canvas(drawing, corner + Point{thick / 2, thick / 2}, (side - thick) / size, size, finest);
  canvas.thick_ = thick;
  return canvas;
}

void Canvas::add(Area area) {
  for (std::vector<Point>& outline : area.outlines) {
    for (Point& point : outline) point = on_page(point);
  }
  drawing_.marks.emplace_back(std::move(area));
}

void Canvas::add_in_points(Line line) {
  for (Point& point : line.points) point = on_page(point);
  drawing_.marks.emplace_back(std::move(line));
}

void Canvas::add(Line line) {
  line.width = printable(line.width) * cell_;
  for (double& length : line.dashes) length *= cell_;
  add_in_points(std::move(line));
}

void Canvas::add(Circle circle) {
  drawing_.marks.emplace_back(Circle{on_page(circle.centre), circle.radius * cell_, circle.fill,
                                     circle.width > 0 ? printable(circle.width) * cell_ : 0,
                                     circle.colour});
}

void Canvas::write(std::string text, Point at, TypeSize type, Colour colour, Align align,
                   bool bold) {
  const double em = points_of(type);
  drawing_.marks.emplace_back(
      Text{std::move(text), on_page(at) + Point{0, em * Symbol{}.middle}, em, align, bold, colour});
}

void Canvas::draw_cell_lines() {
  const double side = size_;
  const double width = std::max({thick_ / 4, 0.3, finest_.line});
  const Colour colour = finest_.line > 0 ? 0x484848 : 0x707070;  // Presses screen greys coarsely.
  for (int index = 1; index < size_; ++index) {
    const double offset = index;
    add_in_points({{{0, offset}, {side, offset}}, false, width, colour});
    add_in_points({{{offset, 0}, {offset, side}}, false, width, colour});
  }
}

void Canvas::draw_border(std::vector<Point> points, bool closed) {
  add_in_points({std::move(points), closed, thick_ * (closed ? 1 : 0.85)});
}

void Canvas::draw_frame() {
  const double side = size_;
  add_in_points({{{0, 0}, {side, 0}, {side, side}, {0, side}}, true, thick_});
}

void Canvas::draw_digits(std::span<const std::uint8_t> clues, std::span<const std::uint8_t> shown,
                         const Symbols& symbols, bool under_sums) {
  double widest = 0;
  for (int value = 0; value < size_; ++value) widest = std::max(widest, symbols[value].width);
  const double em =
      points_of({std::min(under_sums ? 0.52 : 0.62, 0.76 / widest), std::min(0.78, 0.9 / widest)});
  const bool filled = !std::equal(clues.begin(), clues.end(), shown.begin());
  for (int index = 0; index < size_ * size_; ++index) {
    if (shown[index] == 0) continue;
    const Symbol& symbol = symbols[shown[index] - 1];
    const bool clue = clues[index] != 0;
    const Point at =
        on_page(centre_of({index / size_, index % size_}) + Point{0, under_sums ? 0.06 : 0});
    drawing_.marks.emplace_back(Text{symbol.text, at + Point{0, em * symbol.middle}, em,
                                     Align::centre, clue && filled, clue ? 0x000000U : 0x404040U});
  }
}

std::vector<std::vector<Point>> borders_of(std::span<const Cell> cells, double inset) {
  const std::set<Cell> inside(cells.begin(), cells.end());
  std::set<Cell> tops_done;
  std::vector<std::vector<Point>> borders;
  for (const Cell start : inside) {
    if (inside.contains(beside(start, 3)) || tops_done.contains(start)) continue;
    // Walk with the outside on the left hand.
    std::vector<Point> corners;
    Cell cell = start;
    int heading = 0;
    do {
      if (heading == 0) tops_done.insert(cell);
      const int left = (heading + 3) % 4;
      const Point edge = centre_of(cell) + towards(left) * (0.5 - inset);
      const Cell ahead = beside(cell, heading);
      if (!inside.contains(ahead)) {
        corners.push_back(edge + towards(heading) * (0.5 - inset));
        heading = (heading + 1) % 4;
      } else if (inside.contains(beside(ahead, left))) {
        corners.push_back(edge + towards(heading) * (0.5 + inset));
        cell = beside(ahead, left);
        heading = left;
      } else {
        cell = ahead;
      }
    } while (cell != start || heading != 0);
    std::rotate(corners.begin(), corners.end() - 1, corners.end());
    borders.push_back(std::move(corners));
  }
  return borders;
}

std::vector<Cell> heads_of(std::span<const Cell> cells) {
  std::set<Cell> left(cells.begin(), cells.end());
  std::vector<Cell> heads;
  while (!left.empty()) {
    heads.push_back(left.extract(left.begin()).value());
    for (std::vector<Cell> open = {heads.back()}; !open.empty();) {
      const Cell cell = open.back();
      open.pop_back();
      for (int heading = 0; heading < 4; ++heading) {
        if (left.erase(beside(cell, heading)) > 0) open.push_back(beside(cell, heading));
      }
    }
  }
  return heads;
}

}  // namespace tessera::render
