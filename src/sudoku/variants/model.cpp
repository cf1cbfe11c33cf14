#include "sudoku/variants/model.hpp"

#include <algorithm>

#include "sudoku/rules/rule.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {

std::vector<int> Poster::numbers(std::span<const Cell> cells) const {
  std::vector<int> result;
  result.reserve(cells.size());
  for (const Cell cell : cells) result.push_back(number(cell));
  return result;
}

std::vector<std::pair<int, int>> Poster::pairs_apart(std::initializer_list<Cell> steps) const {
  std::vector<std::pair<int, int>> pairs;
  for (int cell = 0; cell < size() * size(); ++cell) {
    for (const Cell step : steps) {
      const Cell other{cell / size() + step.row, cell % size() + step.column};
      if (is_on_grid(other, size())) pairs.emplace_back(cell, number(other));
    }
  }
  return pairs;
}

std::vector<std::pair<int, int>> Poster::neighbours_without(
    std::initializer_list<RuleKind> kinds) const {
  std::vector<std::pair<int, int>> pairs = pairs_apart({{0, 1}, {1, 0}});
  for (const Rule& rule : puzzle_.rules) {
    if (std::find(kinds.begin(), kinds.end(), rule.kind) == kinds.end()) continue;
    const int a = number(rule.cells[0]);
    const int b = number(rule.cells[1]);
    std::erase(pairs, std::pair(std::min(a, b), std::max(a, b)));
  }
  return pairs;
}

void Poster::sum(std::span<const int> cells, std::span<const int> weights, int total) {
  std::array<int, most_cells> weight_of{};
  for (std::size_t at = 0; at < cells.size(); ++at) weight_of[cells[at]] += weights[at];
  Constraint& constraint = add(Form::sum, {});
  constraint.total = total;
  for (const int cell : cells) {
    if (weight_of[cell] == 0) continue;
    constraint.cells.push_back(cell);
    constraint.weights.push_back(std::exchange(weight_of[cell], 0));
  }
}

void Poster::equal_sums(std::span<const int> left, std::span<const int> right) {
  std::vector<int> cells(left.begin(), left.end());
  cells.insert(cells.end(), right.begin(), right.end());
  std::vector<int> weights(left.size(), 1);
  weights.resize(cells.size(), -1);
  sum(cells, weights, 0);
}

void Poster::custom(std::vector<int> cells, Constraint::Narrow narrow, int total,
                    std::vector<int> weights) {
  Constraint& constraint = add(Form::custom, std::move(cells));
  constraint.narrow = narrow;
  constraint.total = total;
  constraint.weights = std::move(weights);
}

Constraint& Poster::add(Form form, std::vector<int> cells) {
  if (form == Form::distinct || form == Form::cage || form == Form::run) {
    const CellSet group(cells);
    for (const int cell : cells) {
      model_.peers[cell] = model_.peers[cell] | group;
      model_.peers[cell].remove(cell);
    }
  }
  model_.constraints.push_back({form, rule_, std::move(cells)});
  return model_.constraints.back();
}

bool Model::all_differ(std::span<const int> cells) const {
  CellSet earlier;
  for (const int cell : cells) {
    if (!(earlier - peers[cell]).empty()) return false;
    earlier.add(cell);
  }
  return true;
}

std::span<const Constraint> Model::constraints_of(int rule) const {
  const auto begin = std::partition_point(constraints.begin(), constraints.end(),
                                          [&](const Constraint& c) { return c.rule < rule; });
  const auto end = std::partition_point(begin, constraints.end(),
                                        [&](const Constraint& c) { return c.rule == rule; });
  return std::span(constraints).subspan(begin - constraints.begin(), end - begin);
}

Model model_of(const Puzzle& puzzle) {
  const int size = puzzle.size;
  Model model{size, {}, std::vector<CellSet>(puzzle.regions.size())};
  model.constraints.reserve(3 * static_cast<std::size_t>(size) + puzzle.rules.size());
  std::vector<std::vector<int>> houses(3 * static_cast<std::size_t>(size));
  for (std::vector<int>& house : houses) house.reserve(size);
  for (int cell = 0; cell < size * size; ++cell) {
    houses[cell / size].push_back(cell);
    houses[size + cell % size].push_back(cell);
    if (puzzle.regions[cell] != no_region) houses[2 * size + puzzle.regions[cell]].push_back(cell);
  }
  Poster poster(puzzle, model);
  for (std::vector<int>& house : houses) {
    if (!house.empty()) poster.distinct(std::move(house));
  }
  for (int index = 0; index < std::ssize(puzzle.rules); ++index) {
    poster.start_rule(index);
    type_of(puzzle.rules[index].kind).post(puzzle.rules[index], poster);
  }
  return model;
}

std::vector<Mask> candidates_of(int size, const Digits& cells) {
  std::vector<Mask> candidates;
  candidates.reserve(cells.size());
  for (const int clue : cells) candidates.push_back(clue == 0 ? only(size) - 1 : only(clue - 1));
  return candidates;
}

}  // namespace tessera::sudoku::variants
