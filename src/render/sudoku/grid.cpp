#include "render/sudoku/grid.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "render/book/figure.hpp"
#include "render/sudoku/marks.hpp"

namespace tessera::render {
namespace {

namespace variants = sudoku::variants;

/// The cells that a figure needs around its grid, for clues that stand outside.
struct Surround {
  Point before;
  Point after;
};

Surround surround_of(const variants::Puzzle& puzzle) {
  Surround room;
  for (const variants::Rule& rule : puzzle.rules) {
    if (!stands_outside(rule)) continue;
    if (rule.outside.column < 0) room.before.x = 1;
    if (rule.outside.row < 0) room.before.y = 1;
    if (rule.outside.column >= puzzle.size) room.after.x = 1;
    if (rule.outside.row >= puzzle.size) room.after.y = 1;
  }
  return room;
}

void draw_boxes(Canvas& canvas, sudoku::Box box) {
  const double side = box.size();
  for (int index = 1; index < box.size(); ++index) {
    const double offset = index;
    if (index % box.rows == 0) canvas.draw_border({{0, offset}, {side, offset}}, false);
    if (index % box.columns == 0) canvas.draw_border({{offset, 0}, {offset, side}}, false);
  }
}

/// A region that is a whole row says nothing more, and is left out.
void draw_regions(Canvas& canvas, const variants::Puzzle& puzzle) {
  std::vector<std::vector<Cell>> regions(puzzle.size);
  for (int index = 0; index < puzzle.size * puzzle.size; ++index) {
    const int region = puzzle.regions[index];
    if (region == variants::no_region) continue;
    regions[region].push_back({index / puzzle.size, index % puzzle.size});
  }
  const auto is_a_row = [](const std::vector<Cell>& cells) {
    return cells.empty() || cells.front().row == cells.back().row;
  };
  if (std::all_of(regions.begin(), regions.end(), is_a_row)) return;
  for (const std::vector<Cell>& cells : regions) {
    for (std::vector<Point>& border : borders_of(cells, 0)) {
      canvas.draw_border(std::move(border), true);
    }
  }
}

bool is_summed_cage(const variants::Rule& rule) {
  return rule.kind == variants::RuleKind::killer_cage && rule.value > 0;
}

void draw_grid(Canvas& canvas, const AnySudoku& puzzle, const variants::Digits& shown,
               const Symbols& symbols, Detail detail) {
  const auto* variant = std::get_if<variants::Puzzle>(&puzzle);
  const bool has_all = variant != nullptr && detail == Detail::all_rules;
  if (variant != nullptr) draw_house_marks(canvas, *variant);
  if (has_all) draw_shaded_marks(canvas, *variant);
  if (has_all) draw_line_marks(canvas, *variant);
  canvas.draw_cell_lines();
  if (variant != nullptr) {
    draw_regions(canvas, *variant);
  } else {
    draw_boxes(canvas, std::get<sudoku::Grid>(puzzle).box);
  }
  canvas.draw_frame();
  if (has_all) draw_clue_marks(canvas, *variant, shown);
  const bool has_sums =
      has_all && std::any_of(variant->rules.begin(), variant->rules.end(), is_summed_cage);
  canvas.draw_digits(clues_of(puzzle), shown, symbols, has_sums);
}

}  // namespace

int size_of(const AnySudoku& puzzle) {
  const auto* grid = std::get_if<sudoku::Grid>(&puzzle);
  return grid != nullptr ? grid->box.size() : std::get<variants::Puzzle>(puzzle).size;
}

const variants::Digits& clues_of(const AnySudoku& puzzle) {
  return std::visit([](const auto& kind) -> const variants::Digits& { return kind.cells; }, puzzle);
}

bool needs_numbers(const AnySudoku& puzzle) {
  using Kind = variants::RuleKind;
  const auto takes_any_symbols = [](const variants::Rule& rule) {
    constexpr std::array kinds = {Kind::rising_diagonal, Kind::falling_diagonal, Kind::antiknight,
                                  Kind::antiking,        Kind::disjoint_groups,  Kind::extra_region,
                                  Kind::clone,           Kind::palindrome};
    return std::count(kinds.begin(), kinds.end(), rule.kind) > 0;
  };
  const auto* variant = std::get_if<variants::Puzzle>(&puzzle);
  return variant != nullptr &&
         !std::all_of(variant->rules.begin(), variant->rules.end(), takes_any_symbols);
}

bool can_print(const Symbols& symbols, const AnySudoku& puzzle) {
  return std::ssize(symbols) >= size_of(puzzle) && !needs_numbers(puzzle);
}

Figure sudoku_figure(const AnySudoku& puzzle, const variants::Digits& shown, const Symbols& symbols,
                     Detail detail) {
  const int size = size_of(puzzle);
  const auto* variant = std::get_if<variants::Puzzle>(&puzzle);
  const Surround room =
      variant != nullptr && detail == Detail::all_rules ? surround_of(*variant) : Surround{};
  Figure figure{size + room.before.x + room.after.x, size + room.before.y + room.after.y};
  figure.draw = [&puzzle, &shown, &symbols, detail, size, room](Drawing& page, Point corner,
                                                                double cell, Finest finest) {
    Canvas canvas = Canvas::within(page, corner + room.before * cell, cell * size, size, finest);
    draw_grid(canvas, puzzle, shown, symbols, detail);
  };

  // Ask for type that cannot be had, on small cells, of which the frame takes the largest share.
  constexpr double trial_cell = 12;
  Drawing trial;
  figure.draw(trial, {}, trial_cell, {1, std::numeric_limits<double>::infinity()});
  const double type = book::smallest_type(trial.marks);
  if (!std::isinf(type)) figure.type = type / trial_cell;
  return figure;
}

}  // namespace tessera::render
