#include "sudoku/rules/types.hpp"
#include "sudoku/variants/digit_sets.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

Mask above_lowest(Mask heights) {
  return heights == 0 ? 0 : from_to(first(heights) + 1, 31);
}

Mask below_highest(Mask heights) {
  return heights == 0 ? 0 : from_to(0, last(heights) - 1);
}

/// Walks the line forwards and back. `tallest[at][seen]` has the heights that the tallest of the
/// cells up to `at` may have when `seen` of them are in view.
bool narrow_skyscraper(const Constraint& constraint, int size, std::span<Mask> digits) {
  const int wanted = constraint.total;
  if (wanted < 1 || wanted > size) return false;
  std::array<std::array<Mask, largest_size + 1>, largest_size> tallest{};
  tallest[0][1] = digits[0];
  for (int at = 1; at < size; ++at) {
    for (int seen = 1; seen <= wanted; ++seen) {
      const Mask hiding = tallest[at - 1][seen] & above_lowest(digits[at]);
      const Mask rising = digits[at] & above_lowest(tallest[at - 1][seen - 1]);
      tallest[at][seen] = (hiding | rising) & from_to(at, 31);
    }
  }
  std::array<Mask, largest_size + 2> good{};
  good[wanted] = tallest[size - 1][wanted] & only(size - 1);
  for (int at = size - 1; at > 0; --at) {
    Mask possible = 0;
    for (int seen = 1; seen <= wanted; ++seen) {
      const Mask hiding = tallest[at - 1][seen] & good[seen] & above_lowest(digits[at]);
      const Mask rising = digits[at] & good[seen + 1] & above_lowest(tallest[at - 1][seen]);
      possible |= below_highest(hiding) | rising;
      good[seen] = hiding | (tallest[at - 1][seen] & below_highest(rising));
    }
    digits[at] &= possible;
  }
  digits[0] &= good[1];
  return true;
}

void post_skyscraper(const Rule& rule, Poster& poster) {
  poster.custom(poster.numbers(rule.cells), narrow_skyscraper, rule.value);
}

std::string skyscraper_demand(const Puzzle&, const Rule& rule) {
  return "sees " + std::to_string(rule.value) + " of its line's digits";
}

}  // namespace

const RuleType skyscraper_type = {
    .noun = "skyscraper clue",
    .heading = "Skyscraper",
    .layout = Layout::outside,
    .post = post_skyscraper,
    .words =
        "A skyscraper clue outside the grid counts the digits seen from that side, where larger "
        "digits hide smaller ones behind them.",
    .demand = skyscraper_demand,
};

}  // namespace tessera::sudoku::variants
