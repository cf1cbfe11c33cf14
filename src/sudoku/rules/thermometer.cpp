#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

void post_thermometer(const Rule& rule, Poster& poster) {
  const int least_rise = rule.kind == RuleKind::thermometer ? 1 : 0;
  std::vector<int> cells = poster.numbers(rule.cells);
  for (std::size_t at = 1; at < cells.size(); ++at) {
    poster.pair(cells[at - 1], cells[at], [&](int x, int y) { return y - x >= least_rise; });
  }
  if (least_rise > 0) poster.distinct(std::move(cells));
}

std::string thermometer_fault(const Puzzle& puzzle, const Rule& rule) {
  const std::string repeat = repeat_fault(rule.cells);
  return repeat.empty() ? length_fault(puzzle, rule) : repeat;
}

}  // namespace

const RuleType thermometer_type = {
    .noun = "thermometer",
    .heading = "Thermo",
    .layout = Layout::line,
    .post = post_thermometer,
    .words = "Digits rise along a thermometer from its bulb.",
    .demand = "rises from its bulb",
    .fault = thermometer_fault,
};

const RuleType slow_thermometer_type = {
    .noun = "slow thermometer",
    .heading = "Slow thermo",
    .layout = Layout::line,
    .post = post_thermometer,
    .words = "Digits rise or stay the same along a slow thermometer from its bulb.",
    .demand = "never falls from its bulb",
};

}  // namespace tessera::sudoku::variants
