#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "render/book/pages.hpp"
#include "render/sudoku/symbols.hpp"
#include "tessera/cell.hpp"

namespace tessera::render {

constexpr Point operator+(Point one, Point other) {
  return {one.x + other.x, one.y + other.y};
}
constexpr Point operator-(Point one, Point other) {
  return {one.x - other.x, one.y - other.y};
}
constexpr Point operator*(Point point, double factor) {
  return {point.x * factor, point.y * factor};
}

/// The size of some text, in cells: what suits it, and what it may grow to for the printer.
struct TypeSize {
  double usual = 0;
  double most = 0;
};

/// A sudoku's place on a drawing. Its points and lengths are in cells, from the grid's top left.
class Canvas {
 public:
  Canvas(Drawing& drawing, Point corner, double cell, int size, Finest finest);

  /// The grid that fills a square of this side, the outer half of its frame included.
  static Canvas within(Drawing& drawing, Point corner, double side, int size, Finest finest);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] double points_of(TypeSize type) const {
    return std::clamp(finest_.type, type.usual * cell_, type.most * cell_);
  }
  [[nodiscard]] double cells_of(TypeSize type) const { return points_of(type) / cell_; }

  /// The width of a line that is meant to be this wide, but must be printable.
  [[nodiscard]] double printable(double width) const {
    return std::max(width, finest_.line / cell_);
  }

  void add(Area area);
  void add(Line line);
  void add(Circle circle);

  /// `at` is on the level of the middle of a digit.
  void write(std::string text, Point at, TypeSize type, Colour colour = 0,
             Align align = Align::centre, bool bold = false);

  void draw_cell_lines();
  /// A closed one is a region's, and is heavier than a box's, as the eye must follow it.
  void draw_border(std::vector<Point> points, bool closed);
  void draw_frame();

  /// `shown` is `clues` or a filled-in copy. Among other digits, the clues are bold. Digits that
  /// share their cells with sums are smaller and lower.
  void draw_digits(std::span<const std::uint8_t> clues, std::span<const std::uint8_t> shown,
                   const Symbols& symbols, bool under_sums);

 private:
  [[nodiscard]] Point on_page(Point point) const { return corner_ + point * cell_; }
  void add_in_points(Line line);

  Drawing& drawing_;
  Point corner_;
  double cell_;
  int size_;
  Finest finest_;
  double thick_;  ///< Of the frame, in points.
};

constexpr Point centre_of(Cell cell) {
  return {cell.column + 0.5, cell.row + 0.5};
}

/// The closed borders of a set of cells, moved inward by `inset`. Each starts at a top left corner.
std::vector<std::vector<Point>> borders_of(std::span<const Cell> cells, double inset);

/// The first cell, in reading order, of each part that hangs together by its sides.
std::vector<Cell> heads_of(std::span<const Cell> cells);

}  // namespace tessera::render
