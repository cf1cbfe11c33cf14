#include <algorithm>
#include <set>

#include "render/book/figure.hpp"
#include "render/sudoku/marks.hpp"

namespace tessera::render {
namespace {

using sudoku::variants::Puzzle;
using sudoku::variants::Rule;
using sudoku::variants::RuleKind;

/// Chevrons point from the larger digit to the smaller, on each side where the rule holds.
void draw_extreme(Canvas& canvas, Cell cell, RuleKind kind, const std::set<Cell>& alike) {
  for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}}) {
    const Cell next{cell.row + step.row, cell.column + step.column};
    if (std::min(next.row, next.column) < 0 || std::max(next.row, next.column) >= canvas.size() ||
        alike.contains(next)) {
      continue;
    }
    const Point outward = centre_of(next) - centre_of(cell);
    const bool is_maximum = kind == RuleKind::maximum;
    canvas.add(Line{arrowhead(centre_of(cell) + outward * (is_maximum ? 0.43 : 0.32),
                              outward * (is_maximum ? 1 : -1), 0.14),
                    false, 0.03, 0, Ends::round});
  }
}

void draw_extremes(Canvas& canvas, const Puzzle& puzzle, RuleKind kind) {
  std::set<Cell> cells;
  for (const Rule& rule : puzzle.rules) {
    if (rule.kind == kind) cells.insert(rule.cells.begin(), rule.cells.end());
  }
  for (const Cell cell : cells) {
    canvas.add(book::square(centre_of(cell) - Point{0.5, 0.5}, 1, mark_shade));
  }
  for (const Cell cell : cells) draw_extreme(canvas, cell, kind, cells);
}

/// A broad arrow with two heads, along the line in which the cell's digit counts.
void draw_indexer(Canvas& canvas, Cell cell, bool is_upright) {
  std::vector<Point> outline;
  for (const double side : {1.0, -1.0}) {
    for (const Point corner : {Point{0.17, -0.11}, Point{0.17, -0.27}, Point{0.45, 0},
                               Point{0.17, 0.27}, Point{0.17, 0.11}}) {
      outline.push_back(centre_of(cell) + (is_upright ? Point{corner.y, corner.x} : corner) * side);
    }
  }
  canvas.add(Area{{std::move(outline)}, mark_grey});
}

}  // namespace

void draw_house_marks(Canvas& canvas, const Puzzle& puzzle) {
  for (const Rule& rule : puzzle.rules) {
    if (rule.kind == RuleKind::extra_region)
      canvas.add(Area{borders_of(rule.cells, 0.09), mark_shade});
  }
  const double side = puzzle.size;
  for (const Rule& rule : puzzle.rules) {
    Line diagonal{{{0, 0}, {side, side}}, false, 0.04, 0xA8A8A8, Ends::flat};
    if (rule.kind == RuleKind::rising_diagonal)
      std::swap(diagonal.points[0].y, diagonal.points[1].y);
    if (rule.kind == RuleKind::rising_diagonal || rule.kind == RuleKind::falling_diagonal) {
      canvas.add(diagonal);
    }
  }
}

void draw_shaded_marks(Canvas& canvas, const Puzzle& puzzle) {
  for (const Rule& rule : puzzle.rules) {
    if (rule.kind != RuleKind::clone) continue;
    for (const auto* cells : {&rule.cells, &rule.others}) {
      const std::vector<std::vector<Point>> borders = borders_of(*cells, 0.07);
      canvas.add(Area{borders, mark_shade});
      for (const auto& border : borders) canvas.add(Line{border, true, 0.025, mark_dark});
    }
  }
  draw_extremes(canvas, puzzle, RuleKind::minimum);
  draw_extremes(canvas, puzzle, RuleKind::maximum);
  for (const Rule& rule : puzzle.rules) {
    for (const Cell cell : rule.cells) {
      if (rule.kind == RuleKind::odd) canvas.add(Circle{centre_of(cell), 0.36, mark_grey});
      if (rule.kind == RuleKind::even) {
        canvas.add(book::square(centre_of(cell) - Point{0.34, 0.34}, 0.68, mark_grey));
      }
      if (rule.kind == RuleKind::row_indexer || rule.kind == RuleKind::column_indexer) {
        draw_indexer(canvas, cell, rule.kind == RuleKind::row_indexer);
      }
    }
  }
}

}  // namespace tessera::render
