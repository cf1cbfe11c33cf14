#include <algorithm>
#include <map>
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

/// a to z, then aa and so on.
std::string letters_for(int index) {
  const std::string last(1, static_cast<char>('a' + index % 26));
  return index < 26 ? last : letters_for(index / 26 - 1) + last;
}

bool is_shifted_copy(const Rule& rule) {
  const auto shift = [&](std::size_t index) {
    return std::pair(rule.others[index].row - rule.cells[index].row,
                     rule.others[index].column - rule.cells[index].column);
  };
  for (std::size_t index = 1; index < rule.cells.size(); ++index) {
    if (shift(index) != shift(0)) return false;
  }
  return heads_of(rule.cells).size() == 1;
}

void tag_clone(std::vector<Tag>& tags, const Rule& rule, const std::string& name) {
  if (is_shifted_copy(rule)) {
    for (const auto* cells : {&rule.cells, &rule.others}) {
      tags.push_back({*std::max_element(cells->begin(), cells->end()), name});
    }
    return;
  }
  for (std::size_t index = 0; index < rule.cells.size(); ++index) {
    const std::string text = name + std::to_string(index + 1);
    tags.push_back({rule.cells[index], text});
    tags.push_back({rule.others[index], text});
  }
}

/// Tags each part of a region that does not hang together.
void tag_scattered_regions(std::vector<Tag>& tags, const Puzzle& puzzle, int& named) {
  std::map<int, std::vector<Cell>> regions;
  for (int index = 0; index < puzzle.size * puzzle.size; ++index) {
    regions[puzzle.regions[index]].push_back({index / puzzle.size, index % puzzle.size});
  }
  regions.erase(sudoku::variants::no_region);
  for (const auto& [region, cells] : regions) {
    const std::vector<Cell> heads = heads_of(cells);
    if (heads.size() == 1) continue;
    const std::string name = letters_for(named++);
    for (const Cell head : heads) tags.push_back({head, name});
  }
}

}  // namespace

void draw_house_marks(Canvas& canvas, const Puzzle& puzzle) {
  for (const Rule& rule : puzzle.rules) {
    if (rule.kind == RuleKind::extra_region)
      canvas.add(Area{borders_of(rule.cells, 0.07), mark_shade});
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
    }
  }
}

std::vector<Tag> tags_of(const Puzzle& puzzle) {
  std::map<Cell, int> extra_regions_at;
  for (const Rule& rule : puzzle.rules) {
    if (rule.kind != RuleKind::extra_region) continue;
    for (const Cell cell : rule.cells) ++extra_regions_at[cell];
  }
  const auto is_shared = [&](Cell cell) { return extra_regions_at[cell] > 1; };

  std::vector<Tag> tags;
  int named = 0;
  tag_scattered_regions(tags, puzzle, named);
  for (const Rule& rule : puzzle.rules) {
    std::vector<Cell> cells;
    if (rule.kind == RuleKind::clone) tag_clone(tags, rule, letters_for(named++));
    if (rule.kind == RuleKind::killer_cage || rule.kind == RuleKind::extra_region) {
      cells = heads_of(rule.cells);
      if (cells.size() == 1) cells.clear();
    }
    if (rule.kind == RuleKind::extra_region &&
        std::any_of(rule.cells.begin(), rule.cells.end(), is_shared)) {
      cells = rule.cells;
    }
    for (const Cell cell : cells) tags.push_back({cell, letters_for(named)});
    if (!cells.empty()) ++named;
  }
  return tags;
}

}  // namespace tessera::render
