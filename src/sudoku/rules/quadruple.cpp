#include <algorithm>

#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

/// `weights` has, for each digit, how often it is listed.
bool narrow_quadruple(const Constraint& constraint, int size, std::span<Mask> digits) {
  Mask missing = 0;
  int spare = static_cast<int>(std::count_if(digits.begin(), digits.end(), several));
  std::array<Mask, largest_size> kept;
  kept.fill(every_spot);
  for (int digit = 0; digit < size; ++digit) {
    const int needed = constraint.weights[digit];
    if (needed == 0) continue;
    int placed = 0;
    int possible = 0;
    for (const Mask set : digits) {
      placed += set == only(digit) ? 1 : 0;
      possible += has(set, digit) ? 1 : 0;
    }
    if (possible < needed) return false;
    if (placed >= needed) continue;
    missing |= only(digit);
    spare -= needed - placed;
    for (std::size_t at = 0; at < digits.size() && possible == needed; ++at) {
      if (has(digits[at], digit)) kept[at] &= only(digit);
    }
  }
  for (std::size_t at = 0; at < digits.size(); ++at) {
    digits[at] &= kept[at] & (spare == 0 && several(digits[at]) ? missing : every_spot);
  }
  return spare >= 0;
}

void post_quadruple(const Rule& rule, Poster& poster) {
  std::vector<int> listed(poster.size());
  for (const int digit : rule.digits) ++listed[digit - 1];
  poster.custom(poster.numbers(rule.cells), narrow_quadruple, 0, std::move(listed));
}

std::string quadruple_demand(const Puzzle&, const Rule& rule) {
  return "has " + listed_digits(rule.digits, "and") + " around it";
}

std::string quadruple_fault(const Puzzle&, const Rule& rule) {
  if (rule.cells.size() > 4) return "has more than four cells";
  return rule.digits.size() > rule.cells.size() ? "has more digits than cells" : "";
}

}  // namespace

const RuleType quadruple_type = {
    .noun = "quadruple",
    .heading = "Quadruples",
    .layout = Layout::group,
    .post = post_quadruple,
    .words = "The digits in a circle at a corner all stand in the four cells around it.",
    .demand = quadruple_demand,
    .fault = quadruple_fault,
};

}  // namespace tessera::sudoku::variants
