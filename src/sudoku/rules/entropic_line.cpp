#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

/// The digits in each of the low and the high third. The middle one takes the rest.
int outer_third(int size) {
  return (size + 1) / 3;
}

void post_entropic_line(const Rule& rule, Poster& poster) {
  const int size = poster.size();
  const auto third = [size](int digit) {
    return digit <= outer_third(size) ? 0 : digit <= size - outer_third(size) ? 1 : 2;
  };
  const std::vector<int> cells = poster.numbers(rule.cells);
  for (std::size_t at = 0; at < cells.size(); ++at) {
    // Cells three steps apart must then share a third, which prunes much sooner.
    for (std::size_t step = 1; step <= 3 && at + step < cells.size(); ++step) {
      poster.pair(cells[at], cells[at + step],
                  [&](int x, int y) { return (third(x) == third(y)) == (step == 3); });
    }
  }
}

std::string entropic_words(const Puzzle& puzzle, const Rule&) {
  const auto range = [](int low, int high) {
    return std::to_string(low) + (low == high ? "" : "-" + std::to_string(high));
  };
  const int outer = outer_third(puzzle.size);
  return "Any three cells running on an entropic line hold a low (" + range(1, outer) +
         "), a middle (" + range(outer + 1, puzzle.size - outer) + ") and a high (" +
         range(puzzle.size - outer + 1, puzzle.size) + ") digit.";
}

}  // namespace

const RuleType entropic_line_type = {
    .noun = "entropic line",
    .heading = "Entropic",
    .layout = Layout::line,
    .post = post_entropic_line,
    .words = entropic_words,
    .demand = "takes low, middle and high digits in turn",
};

}  // namespace tessera::sudoku::variants
