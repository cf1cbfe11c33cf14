#include <algorithm>

#include "sudoku/rules/types.hpp"
#include "sudoku/variants/digit_sets.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

/// Tries each two places for the ends, with each set of digits for the filling.
bool narrow_sandwich(const Constraint& constraint, int size, std::span<Mask> digits) {
  const Mask ends = only(0) | only(size - 1);
  const auto other_end = [&](Mask end) { return (end & 1) << (size - 1) | end >> (size - 1); };
  std::array<Mask, largest_size> possible{};
  for (int from = 0; from < size; ++from) {
    if ((digits[from] & ends) == 0) continue;
    for (int to = from + 1; to < size; ++to) {
      const Mask opening = digits[from] & other_end(digits[to] & ends);
      if (opening == 0) continue;
      const int count = to - from - 1;
      // Sets of the digits from 2 are those from 1, each with one added.
      const auto fillings = digit_sets(size - 2, count, constraint.total - count);
      if (fillings.empty()) continue;
      std::array<Mask, largest_size> outer;
      std::copy(digits.begin() + to + 1, digits.end(),
                std::copy_n(digits.begin(), from, outer.begin()));
      Mask inside = 0;
      Mask outside = 0;
      for (const Mask lowered : fillings) {
        const Mask rest = from_to(1, size - 2) & ~(lowered << 1);
        if (!may_hold(digits.subspan(from + 1, count), lowered << 1) ||
            !may_hold(std::span(outer).first(size - 2 - count), rest)) {
          continue;
        }
        inside |= lowered << 1;
        outside |= rest;
      }
      if ((inside | outside) == 0) continue;
      for (int at = 0; at < size; ++at) {
        if (at != from && at != to) possible[at] |= at > from && at < to ? inside : outside;
      }
      possible[from] |= opening;
      possible[to] |= other_end(opening);
    }
  }
  for (int at = 0; at < size; ++at) digits[at] &= possible[at];
  return true;
}

void post_sandwich(const Rule& rule, Poster& poster) {
  poster.custom(poster.numbers(rule.cells), narrow_sandwich, rule.value);
}

std::string sandwich_words(const Puzzle& puzzle, const Rule&) {
  return "A sandwich clue outside the grid is the sum of the digits between the 1 and the " +
         std::to_string(puzzle.size) + " of its row or column.";
}

std::string sandwich_demand(const Puzzle& puzzle, const Rule& rule) {
  return "puts a sum of " + std::to_string(rule.value) + " between the 1 and the " +
         std::to_string(puzzle.size);
}

}  // namespace

const RuleType sandwich_type = {
    .noun = "sandwich clue",
    .heading = "Sandwich",
    .layout = Layout::outside,
    .post = post_sandwich,
    .words = sandwich_words,
    .demand = sandwich_demand,
};

}  // namespace tessera::sudoku::variants
