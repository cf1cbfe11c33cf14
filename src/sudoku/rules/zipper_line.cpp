#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

void post_zipper_line(const Rule& rule, Poster& poster) {
  const std::vector<int> cells = poster.numbers(rule.cells);
  const std::size_t pairs = (cells.size() - 1) / 2;
  const std::span middle = std::span(cells).subspan(pairs, cells.size() - 2 * pairs);
  for (std::size_t at = 0; at < pairs; ++at) {
    poster.equal_sums(std::array{cells[at], cells[cells.size() - 1 - at]}, middle);
  }
}

}  // namespace

const RuleType zipper_line_type = {
    .noun = "zipper line",
    .heading = "Zipper",
    .layout = Layout::line,
    .post = post_zipper_line,
    .words =
        "Digits equally far from the middle of a zipper line have the same sum, which a middle "
        "cell holds.",
    .demand = "has one sum for all pairs around its middle",
};

}  // namespace tessera::sudoku::variants
