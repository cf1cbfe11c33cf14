#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

void post_antiknight(const Rule&, Poster& poster) {
  for (const auto& [a, b] : poster.pairs_apart({{1, -2}, {1, 2}, {2, -1}, {2, 1}})) {
    poster.distinct({a, b});
  }
}

/// A king's other moves stay in a row or a column.
void post_antiking(const Rule&, Poster& poster) {
  for (const auto& [a, b] : poster.pairs_apart({{1, -1}, {1, 1}})) poster.distinct({a, b});
}

}  // namespace

const RuleType antiknight_type = {
    .noun = "anti-knight rule",
    .heading = "Anti-knight",
    .layout = Layout::grid,
    .post = post_antiknight,
    .words = "Cells a knight's move apart hold different digits.",
    .demand = "keeps equal digits from being a knight's move apart",
};

const RuleType antiking_type = {
    .noun = "anti-king rule",
    .heading = "Anti-king",
    .layout = Layout::grid,
    .post = post_antiking,
    .words = "Cells that touch, even at a corner, hold different digits.",
    .demand = "keeps equal digits from touching",
};

}  // namespace tessera::sudoku::variants
