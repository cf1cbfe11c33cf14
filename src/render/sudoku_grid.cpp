#include "render/sudoku_grid.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "render/svg.hpp"
#include "tessera/error.hpp"
#include "tessera/svg.hpp"

namespace tessera::render {
namespace {

constexpr Colour ink = 0x000000;
constexpr Colour thin_line = 0x707070;
constexpr Colour filled_in = 0x404040;

constexpr double digit_to_cell = 0.62;
constexpr double height_of_digit = 0.73;  ///< In ems.

/// Rules the inside of the grid into blocks of the shape `step`.
void rule(Drawing& drawing, Point corner, double cell, int size, sudoku::Box step, Line style) {
  const double side = cell * size;
  for (int index = 1; index < size; ++index) {
    const double offset = cell * index;
    if (index % step.rows == 0) {
      style.points = {{corner.x, corner.y + offset}, {corner.x + side, corner.y + offset}};
      drawing.marks.emplace_back(style);
    }
    if (index % step.columns == 0) {
      style.points = {{corner.x + offset, corner.y}, {corner.x + offset, corner.y + side}};
      drawing.marks.emplace_back(style);
    }
  }
}

}  // namespace

void draw_sudoku(Drawing& drawing, const sudoku::Grid& puzzle, const sudoku::Grid& shown,
                 Point corner, double side, std::string_view symbols) {
  const int size = puzzle.box.size();
  const double thick = std::clamp(side / size * 0.04 + side * 0.003, 1.2, 3.0);
  const double thin = std::max(thick / 4, 0.3);  // Presses lose lines under a quarter point.
  const double inner = side - thick;
  const double cell = inner / size;
  const auto [left, top] = Point{corner.x + thick / 2, corner.y + thick / 2};

  rule(drawing, {left, top}, cell, size, {1, 1}, {{}, false, thin, thin_line});
  rule(drawing, {left, top}, cell, size, puzzle.box, {{}, false, thick * 0.85, ink});
  drawing.marks.emplace_back(
      Line{{{left, top}, {left + inner, top}, {left + inner, top + inner}, {left, top + inner}},
           true,
           thick,
           ink});

  const double em = cell * digit_to_cell;
  const bool filled = shown != puzzle;
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const int digit = shown.cells[row * size + column];
      if (digit == 0) continue;
      const bool clue = puzzle.cells[row * size + column] != 0;
      const Point at{left + (column + 0.5) * cell,
                     top + (row + 0.5) * cell + em * height_of_digit / 2};
      drawing.marks.emplace_back(Text{std::string(1, symbols[digit - 1]), at, em, Align::centre,
                                      clue && filled, clue ? ink : filled_in});
    }
  }
}

Drawing sudoku_drawing(const sudoku::Grid& puzzle, const sudoku::Grid& shown,
                       std::string_view symbols) {
  constexpr double cell = 40;
  constexpr double margin = 10;
  const int size = puzzle.box.size();
  const double side = cell * size;
  Drawing drawing{side + 2 * margin, side + 2 * margin, fmt::format("{0}x{0} sudoku", size), {}};
  draw_sudoku(drawing, puzzle, shown, {margin, margin}, side, symbols);
  return drawing;
}

}  // namespace tessera::render

std::string tessera::sudoku_svg(const sudoku::Grid& puzzle, const sudoku::Grid& shown) {
  sudoku::validate(puzzle);
  sudoku::validate(shown);
  if (shown.box != puzzle.box) throw InputError("the two grids have different boxes");
  return render::to_svg(render::sudoku_drawing(puzzle, shown));
}
