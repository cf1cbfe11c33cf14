#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

void post_clone(const Rule& rule, Poster& poster) {
  for (std::size_t at = 0; at < rule.cells.size(); ++at) {
    poster.pair(poster.number(rule.cells[at]), poster.number(rule.others[at]),
                [](int x, int y) { return x == y; });
  }
}

std::string clone_demand(const Puzzle&, const Rule& rule) {
  return "has the same digits as its copy at " + name_of(rule.others[0]);
}

std::string clone_fault(const Puzzle&, const Rule& rule) {
  return rule.cells.size() == rule.others.size() ? "" : "and its copy differ in size";
}

}  // namespace

const RuleType clone_type = {
    .noun = "clone",
    .heading = "Clone",
    .layout = Layout::group,
    .post = post_clone,
    .words = "Shaded shapes that are copies of each other hold the same digits in the same places.",
    .demand = clone_demand,
    .fault = clone_fault,
};

}  // namespace tessera::sudoku::variants
