#include <algorithm>

#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

/// A line that closes or branches passes a cell twice, and has its digit once.
void post_renban(const Rule& rule, Poster& poster) {
  poster.run(CellSet(poster.numbers(rule.cells)).list());
}

std::string renban_fault(const Puzzle& puzzle, const Rule& rule) {
  Rule once = rule;
  std::sort(once.cells.begin(), once.cells.end());
  once.cells.erase(std::unique(once.cells.begin(), once.cells.end()), once.cells.end());
  return length_fault(puzzle, once);
}

}  // namespace

const RuleType renban_type = {
    .noun = "renban line",
    .heading = "Renban",
    .layout = Layout::line,
    .post = post_renban,
    .words = "A renban line holds consecutive digits, in any order and without repeats.",
    .demand = "holds consecutive digits",
    .fault = renban_fault,
};

}  // namespace tessera::sudoku::variants
