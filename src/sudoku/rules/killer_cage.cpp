#include "sudoku/rules/types.hpp"
#include "sudoku/variants/digit_sets.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

void post_killer_cage(const Rule& rule, Poster& poster) {
  if (rule.value == 0) return poster.distinct(poster.numbers(rule.cells));
  poster.cage(poster.numbers(rule.cells), rule.value);
}

std::string cage_demand(const Puzzle&, const Rule& rule) {
  if (rule.value == 0) return "has no repeats";
  return "adds up to " + std::to_string(rule.value) + " without repeats";
}

std::string cage_fault(const Puzzle& puzzle, const Rule& rule) {
  const int count = static_cast<int>(rule.cells.size());
  if (count > puzzle.size) return length_fault(puzzle, rule);
  const int least = least_total(count);
  const int most = most_total(count, puzzle.size);
  if (rule.value == 0 || (rule.value >= least && rule.value <= most)) return {};
  return "cannot add up to " + std::to_string(rule.value) + "; its " +
         (count == 1 ? "cell makes " : std::to_string(count) + " cells make ") +
         std::to_string(least) + (least == most ? "" : " to " + std::to_string(most));
}

}  // namespace

const RuleType killer_cage_type = {
    .noun = "cage",
    .heading = "Killer",
    .layout = Layout::group,
    .post = post_killer_cage,
    .words = "Digits in a dashed cage do not repeat, and add up to any number in its corner.",
    .demand = cage_demand,
    .fault = cage_fault,
};

}  // namespace tessera::sudoku::variants
