#include <algorithm>

#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

void post_diagonal(const Rule& rule, Poster& poster) {
  const int size = poster.size();
  const bool rises = rule.kind == RuleKind::rising_diagonal;
  std::vector<int> cells(size);
  for (int row = 0; row < size; ++row) cells[row] = row * size + (rises ? size - 1 - row : row);
  poster.distinct(std::move(cells));
}

std::string diagonal_words(const Puzzle& puzzle, const Rule& rule) {
  const bool rises = rule.kind == RuleKind::rising_diagonal;
  const RuleKind other = rises ? RuleKind::falling_diagonal : RuleKind::rising_diagonal;
  const auto is_other = [&](const Rule& each) { return each.kind == other; };
  if (std::any_of(puzzle.rules.begin(), puzzle.rules.end(), is_other)) {
    return "Digits do not repeat on either long diagonal.";
  }
  return rises ? "Digits do not repeat on the diagonal from the bottom left to the top right."
               : "Digits do not repeat on the diagonal from the top left to the bottom right.";
}

}  // namespace

const RuleType rising_diagonal_type = {
    .noun = "rising diagonal",
    .heading = "X",
    .layout = Layout::grid,
    .post = post_diagonal,
    .words = diagonal_words,
    .demand = "has no repeats",
};

const RuleType falling_diagonal_type = {
    .noun = "falling diagonal",
    .heading = "X",
    .layout = Layout::grid,
    .post = post_diagonal,
    .words = diagonal_words,
    .demand = "has no repeats",
};

}  // namespace tessera::sudoku::variants
