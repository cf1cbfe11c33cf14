#include <algorithm>
#include <cmath>
#include <set>

#include "render/sudoku/marks.hpp"

namespace tessera::render {
namespace {

namespace variants = sudoku::variants;
using variants::RuleKind;

constexpr double bulb_radius = 0.38;
constexpr double thin_stroke = 0.04;

std::vector<Point> path_through(const std::vector<Cell>& cells) {
  std::vector<Point> path;
  path.reserve(cells.size());
  for (const Cell cell : cells) path.push_back(centre_of(cell));
  if (path.size() == 1) path.push_back(path.front());  // Round ends make this a dot.
  return path;
}

Line round_line(std::vector<Point> points, double width, Colour colour) {
  return {std::move(points), false, width, colour, Ends::round};
}

/// Calls `visit(point, across)` at `per_cell` even places along each cell's length of the path.
template <class Visit>
void walk_along(const std::vector<Point>& path, double per_cell, Visit visit) {
  for (std::size_t index = 1; index < path.size(); ++index) {
    const Point step = path[index] - path[index - 1];
    const int places = 2 * static_cast<int>(std::lround(std::hypot(step.x, step.y) * per_cell / 2));
    const Point along = unit_of(step);
    for (int place = 0; place < places; ++place) {
      visit(path[index - 1] + step * ((place + 0.5) / places), Point{-along.y, along.x});
    }
  }
}

void draw_zigzag(Canvas& canvas, const std::vector<Point>& path) {
  std::vector<Point> points = {path.front()};
  walk_along(path, 6, [&](Point point, Point across) {
    points.push_back(point + across * (points.size() % 2 == 0 ? 0.08 : -0.08));
  });
  points.push_back(path.back());
  canvas.add(round_line(std::move(points), 0.05, 0x989898));
}

void draw_zipper(Canvas& canvas, const std::vector<Point>& path) {
  canvas.add(round_line(path, thin_stroke, 0x989898));
  walk_along(path, 6, [&](Point point, Point across) {
    canvas.add(round_line({point + across * 0.09, point - across * 0.09}, thin_stroke, 0x989898));
  });
  const std::size_t last = path.size() - 1;
  canvas.add(Circle{(path[last / 2] + path[(last + 1) / 2]) * 0.5, 0.17, mark_grey});
}

/// Rules that are drawn as outlined tubes. All the outlines come first, so that branches join.
void draw_tubes(Canvas& canvas, const std::vector<const variants::Rule*>& rules, double width,
                double bulb, Colour wall, Colour inside) {
  const double rim = canvas.printable(0.03);
  for (const auto& [grow, colour] : {std::pair(0.0, wall), std::pair(-rim, inside)}) {
    for (const variants::Rule* rule : rules) {
      canvas.add(round_line(path_through(rule->cells), width + 2 * grow, colour));
      if (bulb > 0) canvas.add(Circle{centre_of(rule->cells.front()), bulb + grow, colour});
    }
    if (wall == inside) return;
  }
}

/// The head stops short of a given digit, which would hide it.
void draw_arrow_shaft(Canvas& canvas, const variants::Rule& rule, bool ends_at_clue) {
  std::vector<Point> path = path_through(rule.cells);
  const Point last_step = unit_of(path.back() - path[path.size() - 2]);
  path.back() = path.back() + last_step * (ends_at_clue ? -0.3 : 0.12);
  canvas.add(round_line(arrowhead(path.back(), last_step, 0.27), 0.05, mark_dark));
  canvas.add(round_line(std::move(path), 0.05, mark_dark));
}

void draw_ring(Canvas& canvas, const std::vector<Cell>& cells, Colour fill) {
  if (cells.size() == 1) {
    canvas.add(Circle{centre_of(cells.front()), bulb_radius, fill, 0.05, mark_dark});
    return;
  }
  const double rim = canvas.printable(0.05);
  canvas.add(round_line(path_through(cells), 2 * bulb_radius + rim, mark_dark));
  canvas.add(round_line(path_through(cells), 2 * bulb_radius - rim, fill));
}

}  // namespace

Point unit_of(Point direction) {
  const double length = std::hypot(direction.x, direction.y);
  return length > 0 ? direction * (1 / length) : direction;
}

std::vector<Point> arrowhead(Point tip, Point direction, double length) {
  const Point back = unit_of(direction) * (-length * 0.78);
  const Point across = Point{-back.y, back.x} * 0.8;
  return {tip + back + across, tip, tip + back - across};
}

void draw_line_marks(Canvas& canvas, const variants::Puzzle& puzzle) {
  const auto all = [&](RuleKind kind) {
    std::vector<const variants::Rule*> rules;
    for (const variants::Rule& rule : puzzle.rules) {
      if (rule.kind == kind && !rule.cells.empty()) rules.push_back(&rule);
    }
    return rules;
  };
  // The widest come first, so that lines which share cells all show.
  draw_tubes(canvas, all(RuleKind::slow_thermometer), 0.34, bulb_radius, mark_dark, mark_white);
  draw_tubes(canvas, all(RuleKind::thermometer), 0.3, bulb_radius, mark_grey, mark_grey);
  for (const variants::Rule* rule : all(RuleKind::region_sum_line)) {
    canvas.add(Line{path_through(rule->cells), false, 0.24, 0xB4B4B4, Ends::flat, {0.17, 0.08}});
  }
  // Each alone, as two that meet are not one.
  for (const variants::Rule* rule : all(RuleKind::renban)) {
    draw_tubes(canvas, {rule}, 0.2, 0, mark_dark, mark_white);
  }
  for (const variants::Rule* rule : all(RuleKind::palindrome)) {
    canvas.add(round_line(path_through(rule->cells), 0.13, 0xACACAC));
  }
  for (const variants::Rule* rule : all(RuleKind::entropic_line)) {
    canvas.add(Line{path_through(rule->cells), false, 0.12, 0x989898, Ends::round, {0, 0.2}});
  }
  for (const variants::Rule* rule : all(RuleKind::whispers)) {
    draw_zigzag(canvas, path_through(rule->cells));
  }
  for (const variants::Rule* rule : all(RuleKind::zipper_line)) {
    draw_zipper(canvas, path_through(rule->cells));
  }

  std::set<Cell> between_ends;
  for (const variants::Rule* rule : all(RuleKind::between_line)) {
    canvas.add(round_line(path_through(rule->cells), 0.07, mark_dark));
    between_ends.insert({rule->cells.front(), rule->cells.back()});
  }
  std::set<std::vector<Cell>> bulbs;
  for (const variants::Rule* rule : all(RuleKind::arrow)) {
    const Cell end = rule->cells.back();
    draw_arrow_shaft(canvas, *rule, puzzle.cells[end.row * puzzle.size + end.column] != 0);
    bulbs.insert(rule->others);
  }
  for (const Cell cell : between_ends) draw_ring(canvas, {cell}, mark_shade);
  for (const std::vector<Cell>& bulb : bulbs) draw_ring(canvas, bulb, mark_white);
}

}  // namespace tessera::render
