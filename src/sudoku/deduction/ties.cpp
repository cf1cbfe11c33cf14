#include "sudoku/deduction/ties.hpp"

#include <algorithm>

#include "sudoku/rules/rule.hpp"

namespace tessera::sudoku::variants::deduction {
namespace {

void add_plain_sum(Tie tie, const Constraint& sum, Ties& ties) {
  std::vector<int> cells;
  for (const int sign : {1, -1}) {
    tie.added = static_cast<std::uint16_t>(cells.size());
    for (std::size_t at = 0; at < sum.cells.size(); ++at) {
      if (sum.weights[at] == sign) cells.push_back(sum.cells[at]);
    }
  }
  if (cells.size() == sum.cells.size()) ties.add(tie, cells);
}

}  // namespace

void Ties::add(Tie tie, std::span<const int> cells) {
  tie.start = static_cast<int>(pool.size());
  tie.count = static_cast<std::uint16_t>(cells.size());
  pool.insert(pool.end(), cells.begin(), cells.end());
  list.push_back(tie);
}

Ties ties_of(const Puzzle& puzzle, const Model& model, std::span<const int> houses) {
  using enum Tie::Method;
  Ties ties;
  for (const Constraint& constraint : model.constraints) {
    if (constraint.form == Form::distinct) continue;
    const RuleKind kind = puzzle.rules[constraint.rule].kind;
    const auto count = static_cast<std::uint16_t>(constraint.cells.size());
    const auto tie = [&](Tie::Method method) {
      return Tie{method, &constraint, kind, count, count, 0, constraint.total};
    };
    const bool has_sets = constraint.form == Form::cage || constraint.form == Form::run;
    ties.add(tie(has_sets ? combinations : narrow), constraint.cells);
    if (has_sets && (count > 3 || constraint.form == Form::run)) {
      ties.add(tie(seating), constraint.cells);
    }
    if (constraint.form == Form::sum) add_plain_sum(tie(sum), constraint, ties);
    if (count > 1 && count < model.size && type_of(kind).layout != Layout::grid) {
      ties.add(tie(lock), constraint.cells);
    }
  }
  add_rule_of_45(model, houses, ties);
  return ties;
}

}  // namespace tessera::sudoku::variants::deduction
