#include "sudoku/deduction/scene.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "sudoku/rating/ladder.hpp"
#include "sudoku/rules/rule.hpp"
#include "sudoku/techniques/patterns.hpp"
#include "sudoku/techniques/wording.hpp"

namespace tessera::sudoku::variants::deduction {
namespace {

bool has_all_regions(const Puzzle& puzzle) {
  return std::count(puzzle.regions.begin(), puzzle.regions.end(), no_region) == 0;
}

/// For each house in the order of `Houses`, its place among the model's constraints. If some cell
/// has no region, the rows stand in for the boxes.
std::vector<int> house_order(const Puzzle& puzzle, const Propagator& propagator) {
  std::vector<int> order(propagator.houses().begin(), propagator.houses().end());
  const auto regions = order.begin() + 2 * puzzle.size;
  if (has_all_regions(puzzle)) {
    std::rotate(order.begin(), regions, regions + puzzle.size);
  } else {
    order.insert(order.begin(), puzzle.size, 0);
    std::iota(order.begin(), order.begin() + puzzle.size, 0);
  }
  return order;
}

Houses houses_of(const Puzzle& puzzle, const Propagator& propagator) {
  const std::vector<int> order = house_order(puzzle, propagator);
  std::vector<int> box_of(puzzle.regions.size());
  std::vector<std::vector<int>> extra;
  for (int house = 0; house < std::ssize(order); ++house) {
    const std::vector<int>& cells = propagator.model().constraints[order[house]].cells;
    if (house >= 3 * puzzle.size) extra.push_back(cells);
    if (house >= puzzle.size) continue;
    for (const int cell : cells) box_of[cell] = house;
  }
  return {puzzle.size, box_of, extra};
}

std::string name_of_house(const Puzzle& puzzle, const Model& model, std::optional<Box> box,
                          int house) {
  const int size = puzzle.size;
  const Constraint& constraint = model.constraints[house];
  const Cell corner{constraint.cells[0] / size, constraint.cells[0] % size};
  if (constraint.rule >= 0) {
    const Rule& rule = puzzle.rules[constraint.rule];
    return rule.kind == RuleKind::disjoint_groups ? "the disjoint group of " + name_of(corner)
                                                  : name_of(rule);
  }
  const bool is_region = house >= 2 * size;
  if (is_region && !box) return "the region at " + name_of(corner);
  if (is_region ? box->rows == 1 : house < size) return "row " + std::to_string(corner.row + 1);
  if (!is_region || box->columns == 1) return "column " + std::to_string(corner.column + 1);
  return "box " +
         std::to_string(corner.row / box->rows * box->rows + corner.column / box->columns + 1);
}

std::optional<Move> marked_single(const Scene& scene, const Marks& marks) {
  for (int cell = 0; cell < scene.houses.cell_count(); ++cell) {
    const Mask digit = marks.open[cell];
    if (!exactly_one(digit) || !scene.propagator.is_marked(cell)) continue;
    return techniques::placing("naked single", 13, {cell, first(digit)}, [=](const Houses& houses) {
      return Grounds{"Every other digit is ruled out of " + techniques::cell_name(houses, cell),
                     {cell},
                     techniques::marks_of(cell, houses.all_digits() & ~digit)};
    });
  }
  return std::nullopt;
}

}  // namespace

Scene::Scene(const Puzzle& of, const Propagator& with)
    : puzzle(of), propagator(with), houses(houses_of(of, with)), leftovers(leftovers_of(of)) {
  const Model& model = propagator.model();
  const std::optional<Box> box = box_of(puzzle);
  std::vector<std::string> names;
  for (const int house : house_order(puzzle, propagator)) {
    names.push_back(name_of_house(puzzle, model, box, house));
  }
  std::vector<std::vector<int>> further(model.cell_count());
  for (int cell = 0; cell < model.cell_count(); ++cell) {
    CellSet peers = model.peers[cell];
    for (const Kind kind : all_kinds) {
      for (const int peer : houses.cells(houses.house_of(cell, kind))) peers.remove(peer);
    }
    further[cell] = peers.list();
  }
  houses.vary(std::move(names), std::move(further));
}

std::string Scene::house_name(int house) const {
  return name_of_house(puzzle, propagator.model(), box_of(puzzle), house);
}

std::string Scene::area_name(Area area) const {
  const int size = puzzle.size;
  if (area.first == area.last) return house_name(area.first);
  if (area.first >= 2 * size) return house_name(area.first) + " and " + house_name(area.last);
  return fmt::format("{} {} {} {}", area.first < size ? "rows" : "columns", area.first % size + 1,
                     area.last == area.first + 1 ? "and" : "to", area.last % size + 1);
}

std::optional<Move> easiest_move(const Scene& scene, Marks& marks, Level most) {
  const Board board = scene.board_of(marks);
  std::optional<Move> best;
  int limit = top_of(most);
  const auto offer = [&](std::optional<Move> move) {
    if (!move || move->rating > limit) return;
    limit = move->rating - 1;
    best = std::move(move);
  };
  offer(techniques::hidden_single(board));
  offer(marked_single(scene, marks));
  offer(easiest_tie(scene, marks, limit));
  if (limit <= top_of(Level::easy)) return best;
  offer(techniques::easiest_pattern(board, std::min(techniques::level_of(limit), Level::hard)));
  if (limit <= top_of(Level::medium)) return best;
  if (limit >= seen_digit_rating) offer(seen_digit(scene.propagator.model(), board));
  offer(law_of_leftovers(scene, marks, limit));
  if (limit >= blocked_combinations_rating) offer(blocked_combinations(scene, marks, board));
  if (limit > top_of(Level::hard)) offer(techniques::easiest_pattern(board));
  return best;
}

void play(const Move& move, const Peers& peers, Marks& marks) {
  if (move.placed) peers.place(marks, move.placed->cell, only(move.placed->digit));
  for (const Mark mark : move.removed) marks.open[mark.cell] &= ~only(mark.digit);
}

std::vector<Mark> marks_lost(const Sheet& before, const Sheet& after) {
  std::vector<Mark> lost;
  for (int cell = 0; cell < most_cells; ++cell) {
    for (const int digit : Members(before[cell] & ~after[cell])) lost.push_back({cell, digit});
  }
  return lost;
}

std::string set_name(Mask set, const char* between) {
  std::string name;
  for (const int digit : Members(set)) {
    name += (name.empty() ? "" : between) + techniques::digit_name(digit);
  }
  return name;
}

}  // namespace tessera::sudoku::variants::deduction
