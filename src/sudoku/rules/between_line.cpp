#include <algorithm>

#include "sudoku/rules/types.hpp"
#include "sudoku/variants/digit_sets.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

/// The first two cells are the ends.
bool narrow_between(const Constraint&, int, std::span<Mask> digits) {
  std::array<Mask, 2> ends{};
  Mask inner = 0;
  for (const int low : {0, 1}) {
    const Mask between = from_to(first(digits[low]) + 1, last(digits[1 - low]) - 1);
    int below = largest_size;
    int above = -1;
    bool fits = true;
    for (const Mask set : digits.subspan(2)) {
      fits = fits && (set & between) != 0;
      if (!fits) break;
      below = std::min(below, last(set & between));
      above = std::max(above, first(set & between));
    }
    if (!fits) continue;
    inner |= between;
    ends[low] |= from_to(0, below - 1);
    ends[1 - low] |= from_to(above + 1, largest_size);
  }
  for (std::size_t at = 0; at < digits.size(); ++at) digits[at] &= at < 2 ? ends[at] : inner;
  return true;
}

void post_between_line(const Rule& rule, Poster& poster) {
  const std::vector<int> line = poster.numbers(rule.cells);
  if (line.size() < 3) return;
  const CellSet inner{std::span(line).subspan(1, line.size() - 2)};
  std::vector<int> cells{line.front(), line.back()};
  if (cells[0] == cells[1] || inner.has(cells[0]) || inner.has(cells[1])) {
    return poster.allow(cells[0], [](int) { return false; });
  }
  inner.each([&](int cell) { cells.push_back(cell); });
  poster.custom(std::move(cells), narrow_between);
}

std::string between_line_fault(const Puzzle&, const Rule& rule) {
  return rule.cells.size() < 2 ? "needs two ends" : "";
}

}  // namespace

const RuleType between_line_type = {
    .noun = "between line",
    .heading = "Between lines",
    .layout = Layout::line,
    .post = post_between_line,
    .words = "Digits on a line between two circles lie strictly between the digits in the circles.",
    .demand = "lies strictly between its ends",
    .fault = between_line_fault,
};

}  // namespace tessera::sudoku::variants
