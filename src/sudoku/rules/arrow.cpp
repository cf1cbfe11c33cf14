#include <algorithm>

#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

void post_arrow(const Rule& rule, Poster& poster) {
  std::vector<int> cells = poster.numbers(std::span(rule.cells).subspan(1));
  std::vector<int> weights(cells.size(), 1);
  int weight = -1;
  for (auto cell = rule.others.rbegin(); cell != rule.others.rend(); ++cell, weight *= 10) {
    cells.push_back(poster.number(*cell));
    weights.push_back(weight);
  }
  poster.sum(cells, weights, 0);
}

std::string arrow_words(const Puzzle&, const Rule& rule) {
  return rule.others.size() == 1 ? "Digits along an arrow add up to the digit in its circle."
                                 : "Digits along an arrow from a pill add up to the number that "
                                   "the pill's digits spell.";
}

std::string arrow_demand(const Puzzle&, const Rule& rule) {
  return rule.others.size() == 1 ? "adds up to its circle" : "adds up to the number in its pill";
}

std::string arrow_fault(const Puzzle&, const Rule& rule) {
  if (rule.others.empty() || rule.others.size() > 4) return "needs a bulb of one to four cells";
  if (std::find(rule.others.begin(), rule.others.end(), rule.cells[0]) == rule.others.end()) {
    return "does not start in its bulb";
  }
  return rule.cells.size() < 2 ? "has no cell beyond its bulb" : repeat_fault(rule.others);
}

}  // namespace

const RuleType arrow_type = {
    .noun = "arrow",
    .heading = "Arrow",
    .layout = Layout::line,
    .post = post_arrow,
    .words = arrow_words,
    .demand = arrow_demand,
    .fault = arrow_fault,
};

}  // namespace tessera::sudoku::variants
