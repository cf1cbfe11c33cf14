#include "render/sudoku/picture.hpp"

#include <algorithm>
#include <sstream>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "render/sudoku/marks.hpp"
#include "render/sudoku/words.hpp"
#include "render/svg.hpp"
#include "sudoku/variants/model.hpp"
#include "tessera/error.hpp"
#include "tessera/sudoku_variant_svg.hpp"
#include "tessera/svg.hpp"

namespace tessera::render {
namespace {

constexpr double picture_cell = 40;
constexpr double picture_margin = 10;
constexpr double picture_type = 11;
constexpr double picture_leading = 15;

/// An SVG's font is its viewer's choice. These are DejaVu Sans's widths, which few fonts exceed.
double rough_ems(std::string_view text) {
  double ems = 0;
  for (const char c : text) {
    const auto among = [c](std::string_view set) { return set.find(c) != std::string_view::npos; };
    ems += among(" ijl.,'") ? 0.32 : among("frt()-") ? 0.41 : among("mwMW") ? 0.98 : 0.64;
  }
  return ems;
}

void add_words_below(Drawing& drawing, const std::string& text) {
  const double room = (drawing.width - 2 * picture_margin) / picture_type;
  std::vector<std::string> lines;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    if (lines.empty() || rough_ems(lines.back() + ' ' + word) > room) {
      lines.push_back(word);
    } else {
      lines.back() += ' ' + word;
    }
  }
  for (std::string& line : lines) {
    drawing.marks.emplace_back(
        Text{std::move(line), {picture_margin, drawing.height + picture_type}, picture_type});
    drawing.height += picture_leading;
  }
  drawing.height += picture_margin;
}

}  // namespace

Drawing sudoku_drawing(const AnySudoku& puzzle, const sudoku::variants::Digits& shown,
                       const Symbols& symbols) {
  const Figure figure = sudoku_figure(puzzle, shown, symbols, Detail::all_rules);
  Drawing drawing{figure.width * picture_cell + 2 * picture_margin,
                  figure.height * picture_cell + 2 * picture_margin,
                  fmt::format("{0}x{0} sudoku", size_of(puzzle)),
                  {}};
  figure.draw(drawing, {picture_margin, picture_margin}, picture_cell, {});
  if (const auto* variant = std::get_if<sudoku::variants::Puzzle>(&puzzle)) {
    drawing.title =
        variant->title.empty() ? drawing.title + ": " + kind_name(*variant) : variant->title;
    add_words_below(drawing, printed_rules(*variant, symbols));
  }
  return drawing;
}

}  // namespace tessera::render

namespace tessera {

std::string sudoku_svg(const sudoku::Grid& puzzle, const sudoku::Grid& shown) {
  sudoku::validate(puzzle);
  sudoku::validate(shown);
  if (shown.box != puzzle.box) throw InputError("the two grids have different boxes");
  return render::to_svg(render::sudoku_drawing(puzzle, shown.cells, render::symbols_of()));
}

std::string sudoku::variants::puzzle_svg(const Puzzle& puzzle, const Digits& shown) {
  validate(puzzle);
  if (!shown.empty()) validate_digits(puzzle.size, shown);
  return render::to_svg(render::sudoku_drawing(puzzle, shown.empty() ? puzzle.cells : shown,
                                               render::number_symbols()));
}

std::string sudoku::variants::rules_svg(const Puzzle& puzzle) {
  validate(puzzle);
  const bool has_rim =
      std::any_of(puzzle.rules.begin(), puzzle.rules.end(), render::stands_outside);
  const double start = has_rim ? -render::picture_cell : 0;
  const double side = puzzle.size * render::picture_cell - 2 * start;
  render::Drawing drawing{side, side, "", {}};
  render::Canvas canvas(drawing, {}, render::picture_cell, puzzle.size, {});
  draw_house_marks(canvas, puzzle);
  draw_shaded_marks(canvas, puzzle);
  draw_line_marks(canvas, puzzle);
  draw_clue_marks(canvas, puzzle, puzzle.cells);
  return render::to_svg_layer(drawing, {start, start});
}

}  // namespace tessera
