#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include <fmt/format.h>

#include "render/sudoku/marks.hpp"

namespace tessera::render {
namespace {

namespace variants = sudoku::variants;
using variants::RuleKind;

constexpr TypeSize sum_type = {0.25, 0.33};
constexpr TypeSize tag_type = {0.22, 0.33};
constexpr double digit_ems = 0.64;

std::vector<Point> rectangle(Point low, Point high) {
  return {low, {high.x, low.y}, high, {low.x, high.y}};
}

Point middle_of(const std::vector<Cell>& cells) {
  Point sum;
  for (const Cell cell : cells) sum = sum + centre_of(cell);
  return sum * (1.0 / cells.size());
}

/// Text on a white patch, from `corner` rightward and down. Returns its width.
double draw_label(Canvas& canvas, const std::string& text, Point corner, TypeSize type) {
  const double em = canvas.cells_of(type);
  const double width = em * (digit_ems * text.size() + 0.14);
  canvas.add(Area{{rectangle(corner, corner + Point{width, em * 0.94})}, mark_white});
  canvas.write(text, corner + Point{width / 2, em * 0.47}, type);
  return width;
}

/// A cage that overlaps earlier ones is drawn further in, and its sum starts that outline.
void draw_cages(Canvas& canvas, const variants::Puzzle& puzzle) {
  std::map<Cell, int> depth_at;
  std::set<std::pair<double, double>> quadruples;
  std::vector<std::pair<const variants::Rule*, int>> cages;
  for (const variants::Rule& rule : puzzle.rules) {
    if (rule.kind == RuleKind::quadruple) {
      quadruples.emplace(middle_of(rule.cells).x, middle_of(rule.cells).y);
    }
    if (rule.kind != RuleKind::killer_cage || rule.cells.empty()) continue;
    int depth = 0;
    for (const Cell cell : rule.cells) depth = std::max(depth, depth_at[cell]);
    for (const Cell cell : rule.cells) depth_at[cell] = depth + 1;
    cages.emplace_back(&rule, depth % 3);
    const double dash = 0.1 + 0.07 * (depth % 3);
    for (std::vector<Point>& border : borders_of(rule.cells, 0.1 + 0.07 * (depth % 3))) {
      canvas.add(Line{std::move(border), true, 0.022, 0, Ends::flat, {dash, 0.075}});
    }
  }
  std::map<Cell, double> taken;
  for (const auto& [cage, depth] : cages) {
    if (cage->value == 0) continue;
    const Cell head = *std::min_element(cage->cells.begin(), cage->cells.end());
    const Point corner = centre_of(head) - Point{0.5, 0.5};
    double& indent = taken[head];
    indent =
        std::max(indent, quadruples.contains({corner.x, corner.y}) ? 0.33 : 0.055 + 0.07 * depth);
    indent += 0.06 + draw_label(canvas, std::to_string(cage->value),
                                corner + Point{indent, 0.055 + 0.07 * depth}, sum_type);
  }
}

void draw_edge_clue(Canvas& canvas, const variants::Rule& rule, Point at) {
  if (rule.kind == RuleKind::xv) {
    constexpr TypeSize type = {0.32, 0.36};
    canvas.add(Circle{at, canvas.cells_of(type) * 0.56, mark_white});
    canvas.write(rule.value == 10 ? "X" : "V", at, type, 0, Align::centre, true);
    return;
  }
  const bool is_black = rule.kind == RuleKind::ratio;
  const bool is_plain = rule.value == (is_black ? 2 : 1);
  const std::string number = std::to_string(rule.value);
  const double radius = is_plain ? 0.11 : canvas.cells_of(tag_type) * (0.44 + 0.22 * number.size());
  canvas.add(Circle{at, radius, is_black ? 0 : mark_white, 0.025});
  if (!is_plain)
    canvas.write(number, at, tag_type, is_black ? mark_white : 0, Align::centre, is_black);
}

/// Clues that share an edge stand side by side along it.
void draw_edge_clues(Canvas& canvas, const variants::Puzzle& puzzle) {
  std::map<std::pair<Cell, Cell>, std::vector<const variants::Rule*>> edges;
  for (const variants::Rule& rule : puzzle.rules) {
    if (rule.kind == RuleKind::difference || rule.kind == RuleKind::ratio ||
        rule.kind == RuleKind::xv) {
      edges[std::minmax(rule.cells[0], rule.cells[1])].push_back(&rule);
    }
  }
  for (const auto& [ends, rules] : edges) {
    const Point step = centre_of(ends.second) - centre_of(ends.first);
    const Point along = unit_of(step);
    if (std::hypot(step.x, step.y) > 1) {
      canvas.add(Line{{centre_of(ends.first) + along * 0.35, centre_of(ends.second) - along * 0.35},
                      false,
                      0.02});
    }
    for (std::size_t index = 0; index < rules.size(); ++index) {
      const double shift = (index - (rules.size() - 1) / 2.0) * 0.9 / rules.size();
      draw_edge_clue(canvas, *rules[index],
                     middle_of(rules[index]->cells) + Point{along.y, along.x} * shift);
    }
  }
}

/// Centres digits on `at`, in rows of this length.
void write_digits(Canvas& canvas, std::vector<int> digits, Point at, std::size_t per_row,
                  TypeSize type) {
  std::sort(digits.begin(), digits.end());
  const std::size_t rows = (digits.size() + per_row - 1) / per_row;
  for (std::size_t row = 0; row < rows; ++row) {
    const auto first = digits.begin() + row * per_row;
    const auto last = row + 1 == rows ? digits.end() : first + per_row;
    canvas.write(fmt::format("{}", fmt::join(first, last, " ")),
                 at + Point{0, (row - (rows - 1) / 2.0) * 0.92 * canvas.cells_of(type)}, type);
  }
}

void draw_quadruple(Canvas& canvas, const variants::Rule& rule) {
  const TypeSize type = canvas.size() > 9 ? TypeSize{0.17, 0.2} : TypeSize{0.22, 0.28};
  const double radius = canvas.cells_of(type) * (canvas.size() > 9 ? 1.75 : 1.25);
  // The format allows any cells, so lines lead to them unless they surround a corner.
  const Point middle = middle_of(rule.cells);
  for (const Cell cell : rule.cells) {
    const Point away = centre_of(cell) - middle;
    if (rule.cells.size() == 4 && std::abs(away.x) == 0.5 && std::abs(away.y) == 0.5) continue;
    canvas.add(Line{{middle, centre_of(cell)}, false, 0.02});
  }
  canvas.add(Circle{middle, radius, mark_white, 0.025});
  write_digits(canvas, rule.digits, middle, 2, type);
}

/// `scale` is the share of a cell's side that the clue may take.
void draw_outside_clue(Canvas& canvas, const variants::Rule& rule, Point at, double scale) {
  const std::string number = std::to_string(rule.value);
  const double shrink = scale * (number.size() > 2 ? 0.72 : 1);
  TypeSize type = {0.42 * shrink, 0.46 * shrink};
  if (rule.kind == RuleKind::sandwich) type = {0.48 * shrink, 0.6 * shrink};
  if (rule.kind == RuleKind::x_sum) canvas.add(Circle{at, 0.38 * scale, mark_white, 0.025});
  if (rule.kind == RuleKind::skyscraper) {
    const Point half = Point{0.34, 0.34} * scale;
    canvas.add(Line{rectangle(at - half, at + half), true, 0.025});
  }
  if (rule.kind == RuleKind::little_killer && !rule.cells.empty()) {
    const Point step = (centre_of(rule.cells.front()) - centre_of(rule.outside)) * scale;
    canvas.add(Line{{at + step * 0.2, at + step * 0.42}, false, 0.03, 0, Ends::round});
    canvas.add(Line{arrowhead(at + step * 0.42, step, 0.16 * scale), false, 0.03, 0, Ends::round});
    at = at - step * 0.1;
  }
  canvas.write(number, at, type);
}

void draw_outside_clues(Canvas& canvas, const variants::Puzzle& puzzle) {
  std::map<Cell, std::vector<const variants::Rule*>> places;
  for (const variants::Rule& rule : puzzle.rules) {
    if (stands_outside(rule)) places[rule.outside].push_back(&rule);
  }
  for (const auto& [cell, rules] : places) {
    const int across = static_cast<int>(std::ceil(std::sqrt(rules.size())));
    for (int index = 0; index < std::ssize(rules); ++index) {
      const Point part = centre_of({(index + index / across) % across, index % across});
      draw_outside_clue(canvas, *rules[index],
                        centre_of(cell) - Point{0.5, 0.5} + part * (1.0 / across),
                        across == 1 ? 1 : 1.25 / across);
    }
  }
}

void draw_tags(Canvas& canvas, const variants::Puzzle& puzzle) {
  std::map<Cell, std::set<std::string>> texts;
  const Tags tags = tags_of(puzzle);
  for (const auto* list : {&tags.parts, &tags.twins}) {
    for (const Tag& tag : *list) texts[tag.cell].insert(tag.text);
  }
  std::set<int> whispers;
  for (const variants::Rule& rule : puzzle.rules) {
    if (rule.kind == RuleKind::whispers) whispers.insert(rule.value);
  }
  for (const variants::Rule& rule : puzzle.rules) {
    if (is_backward_pill(rule)) texts[rule.others.front()].insert("#");
    if (rule.kind == RuleKind::whispers && whispers.size() > 1) {
      texts[rule.cells.front()].insert(fmt::format("≥{}", rule.value));
    }
  }
  for (const auto& [cell, text] : texts) {
    const Point at = centre_of(cell) + Point{0.38, 0.36 - canvas.cells_of(tag_type) * 0.365};
    canvas.write(fmt::format("{}", fmt::join(text, ",")), at, tag_type, 0, Align::right);
  }
}

}  // namespace

bool stands_outside(const variants::Rule& rule) {
  return rule.kind == RuleKind::little_killer || rule.kind == RuleKind::sandwich ||
         rule.kind == RuleKind::x_sum || rule.kind == RuleKind::skyscraper;
}

bool is_backward_pill(const variants::Rule& rule) {
  return rule.kind == RuleKind::arrow && !std::is_sorted(rule.others.begin(), rule.others.end());
}

void draw_clue_marks(Canvas& canvas, const variants::Puzzle& puzzle,
                     const variants::Digits& shown) {
  draw_cages(canvas, puzzle);
  draw_edge_clues(canvas, puzzle);
  for (const variants::Rule& rule : puzzle.rules) {
    if (rule.kind == RuleKind::quadruple) draw_quadruple(canvas, rule);
    if (rule.kind != RuleKind::pencil_marks) continue;
    for (const Cell cell : rule.cells) {
      if (shown[cell.row * puzzle.size + cell.column] != 0) continue;
      write_digits(canvas, rule.digits, centre_of(cell), 3,
                   puzzle.size > 9 ? TypeSize{0.16, 0.18} : TypeSize{0.25, 0.32});
    }
  }
  draw_outside_clues(canvas, puzzle);
  draw_tags(canvas, puzzle);
}

}  // namespace tessera::render
