#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

void post_parity(const Rule& rule, Poster& poster) {
  const int remainder = rule.kind == RuleKind::odd ? 1 : 0;
  poster.allow(poster.number(rule.cells[0]), [&](int digit) { return digit % 2 == remainder; });
}

}  // namespace

const RuleType odd_type = {
    .noun = "grey circle",
    .heading = "Odd-even",
    .layout = Layout::cell,
    .post = post_parity,
    .words = "A grey circle holds an odd digit.",
    .demand = "holds an odd digit",
};

const RuleType even_type = {
    .noun = "grey square",
    .heading = "Odd-even",
    .layout = Layout::cell,
    .post = post_parity,
    .words = "A grey square holds an even digit.",
    .demand = "holds an even digit",
};

}  // namespace tessera::sudoku::variants
