#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

void post_disjoint_groups(const Rule&, Poster& poster) {
  std::vector<std::vector<int>> groups(poster.size());
  std::array<int, largest_size> seen{};
  const std::vector<int>& regions = poster.puzzle().regions;
  for (int cell = 0; cell < std::ssize(regions); ++cell) {
    if (regions[cell] != no_region) groups[seen[regions[cell]]++].push_back(cell);
  }
  for (std::vector<int>& group : groups) poster.distinct(std::move(group));
}

}  // namespace

const RuleType disjoint_groups_type = {
    .noun = "rule of disjoint groups",
    .heading = "Disjoint groups",
    .layout = Layout::grid,
    .post = post_disjoint_groups,
    .words = "Cells in the same place within their regions hold different digits.",
    .demand = "keeps a digit from the same place in two regions",
};

}  // namespace tessera::sudoku::variants
