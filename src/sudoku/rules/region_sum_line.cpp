#include <algorithm>

#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

void post_region_sum_line(const Rule& rule, Poster& poster) {
  const std::vector<int>& regions = poster.puzzle().regions;
  std::vector<std::vector<int>> runs;
  for (const int cell : poster.numbers(rule.cells)) {
    if (runs.empty() || regions[runs.back()[0]] != regions[cell]) runs.emplace_back();
    runs.back().push_back(cell);
  }
  // The shortest run bounds the others most closely.
  const auto shorter = [](const auto& a, const auto& b) { return a.size() < b.size(); };
  const std::vector<int>& shortest = *std::min_element(runs.begin(), runs.end(), shorter);
  for (const std::vector<int>& run : runs) {
    if (&run != &shortest) poster.equal_sums(run, shortest);
  }
}

}  // namespace

const RuleType region_sum_line_type = {
    .noun = "region sum line",
    .heading = "Region sums",
    .layout = Layout::line,
    .post = post_region_sum_line,
    .words = "Region borders cut a region sum line into parts that all have the same sum.",
    .demand = "has the same sum in each region",
};

}  // namespace tessera::sudoku::variants
