#include <algorithm>
#include <cstdlib>

#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

void post_whispers(const Rule& rule, Poster& poster) {
  const std::vector<int> cells = poster.numbers(rule.cells);
  for (std::size_t at = 1; at < cells.size(); ++at) {
    poster.pair(cells[at - 1], cells[at],
                [&](int x, int y) { return std::abs(x - y) >= rule.value; });
  }
}

std::string whispers_words(const Puzzle& puzzle, const Rule& rule) {
  const auto differs = [&](const Rule& other) {
    return other.kind == rule.kind && other.value != rule.value;
  };
  const bool mixed = std::any_of(puzzle.rules.begin(), puzzle.rules.end(), differs);
  return "Neighbours on " + (mixed ? name_of(rule) : "a whispers line") + " differ by " +
         std::to_string(rule.value) + " or more.";
}

std::string whispers_demand(const Puzzle&, const Rule& rule) {
  return "has neighbours that differ by " + std::to_string(rule.value) + " or more";
}

}  // namespace

const RuleType whispers_type = {
    .noun = "whispers line",
    .heading = "Whispers",
    .layout = Layout::line,
    .post = post_whispers,
    .words = whispers_words,
    .demand = whispers_demand,
    .fault = zero_fault,
};

}  // namespace tessera::sudoku::variants
