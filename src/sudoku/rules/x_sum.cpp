#include "sudoku/rules/types.hpp"
#include "sudoku/variants/digit_sets.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

bool narrow_x_sum(const Constraint& constraint, int size, std::span<Mask> digits) {
  std::array<Mask, largest_size> possible{};
  for (const int digit : Members(digits[0])) {
    const int count = digit + 1;
    for (const Mask set : digit_sets(size, count, constraint.total)) {
      const Mask added = set & ~only(digit);
      const Mask rest = (only(size) - 1) & ~set;
      if (added == set || !may_hold(digits.subspan(1, digit), added) ||
          !may_hold(digits.subspan(count), rest)) {
        continue;
      }
      possible[0] |= only(digit);
      for (int at = 1; at < size; ++at) possible[at] |= at < count ? added : rest;
    }
  }
  for (int at = 0; at < size; ++at) digits[at] &= possible[at];
  return true;
}

void post_x_sum(const Rule& rule, Poster& poster) {
  poster.custom(poster.numbers(rule.cells), narrow_x_sum, rule.value);
}

std::string x_sum_demand(const Puzzle&, const Rule& rule) {
  return "makes its first X digits add up to " + std::to_string(rule.value) + ", X being the first";
}

}  // namespace

const RuleType x_sum_type = {
    .noun = "X-sum clue",
    .heading = "X-sums",
    .layout = Layout::outside,
    .post = post_x_sum,
    .words =
        "An X-sum clue outside the grid is the sum of the first X digits from that side, where X "
        "is the first digit.",
    .demand = x_sum_demand,
};

}  // namespace tessera::sudoku::variants
