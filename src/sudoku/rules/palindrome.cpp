#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

void post_palindrome(const Rule& rule, Poster& poster) {
  const std::vector<int> cells = poster.numbers(rule.cells);
  for (std::size_t at = 0; at < cells.size() / 2; ++at) {
    poster.pair(cells[at], cells[cells.size() - 1 - at], [](int x, int y) { return x == y; });
  }
}

}  // namespace

const RuleType palindrome_type = {
    .noun = "palindrome",
    .heading = "Palindrome",
    .layout = Layout::line,
    .post = post_palindrome,
    .words = "A palindrome line reads the same from both ends.",
    .demand = "reads the same from both ends",
};

}  // namespace tessera::sudoku::variants
