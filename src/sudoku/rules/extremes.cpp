#include <algorithm>

#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

void post_extreme(const Rule& rule, Poster& poster) {
  const std::vector<Rule>& rules = poster.puzzle().rules;
  const Cell cell = rule.cells[0];
  for (const Cell step : {Cell{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
    const Cell next{cell.row + step.row, cell.column + step.column};
    const auto marks_next = [&](const Rule& other) {
      return other.kind == rule.kind && other.cells[0] == next;
    };
    if (!is_on_grid(next, poster.size()) || std::any_of(rules.begin(), rules.end(), marks_next)) {
      continue;
    }
    poster.pair(poster.number(cell), poster.number(next),
                [&](int x, int y) { return rule.kind == RuleKind::minimum ? x < y : x > y; });
  }
}

}  // namespace

const RuleType minimum_type = {
    .noun = "minimum",
    .heading = "Min-max",
    .layout = Layout::cell,
    .post = post_extreme,
    .words =
        "A cell with arrowheads that point in is smaller than each cell beside, above or below it "
        "that lacks them.",
    .demand = "is smaller than its neighbours",
};

const RuleType maximum_type = {
    .noun = "maximum",
    .heading = "Min-max",
    .layout = Layout::cell,
    .post = post_extreme,
    .words =
        "A cell with arrowheads that point out is larger than each cell beside, above or below it "
        "that lacks them.",
    .demand = "is larger than its neighbours",
};

}  // namespace tessera::sudoku::variants
