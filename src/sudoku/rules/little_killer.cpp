#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

void post_little_killer(const Rule& rule, Poster& poster) {
  poster.sum(poster.numbers(rule.cells), std::vector(rule.cells.size(), 1), rule.value);
}

std::string little_killer_demand(const Puzzle&, const Rule& rule) {
  return "makes its diagonal add up to " + std::to_string(rule.value);
}

}  // namespace

const RuleType little_killer_type = {
    .noun = "little killer clue",
    .heading = "Little killer",
    .layout = Layout::outside,
    .post = post_little_killer,
    .words =
        "A number outside the grid with an arrow is the sum of the diagonal that it points along, "
        "where digits may repeat.",
    .demand = little_killer_demand,
};

}  // namespace tessera::sudoku::variants
