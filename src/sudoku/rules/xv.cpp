#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

void post_xv(const Rule& rule, Poster& poster) {
  poster.pair(poster.number(rule.cells[0]), poster.number(rule.cells[1]),
              [&](int x, int y) { return x + y == rule.value; });
}

void post_negative_xv(const Rule&, Poster& poster) {
  for (const auto& [a, b] : poster.neighbours_without({RuleKind::xv})) {
    poster.pair(a, b, [](int x, int y) { return x + y != 5 && x + y != 10; });
  }
}

std::string xv_demand(const Puzzle&, const Rule& rule) {
  return "joins digits that add up to " + std::to_string(rule.value);
}

std::string xv_fault(const Puzzle&, const Rule& rule) {
  return rule.value == 5 || rule.value == 10 ? "" : "is neither an X, for 10, nor a V, for 5";
}

}  // namespace

const RuleType xv_type = {
    .noun = "XV mark",
    .heading = "XV",
    .layout = Layout::two_cells,
    .post = post_xv,
    .words = "Digits joined by an X add up to 10, and by a V to 5.",
    .demand = xv_demand,
    .fault = xv_fault,
};

const RuleType negative_xv_type = {
    .noun = "rule of missing XV marks",
    .heading = "XV",
    .layout = Layout::grid,
    .post = post_negative_xv,
    .words = "Digits in cells that share a side with no X or V add up to neither 10 nor 5.",
    .demand = "keeps unmarked neighbours from adding up to 5 or 10",
};

}  // namespace tessera::sudoku::variants
