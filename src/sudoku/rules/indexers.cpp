#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

/// The line has no repeats, so the cell that holds the index is also the only one that may.
void post_indexer(const Rule& rule, Poster& poster) {
  const Cell cell = rule.cells[0];
  const bool of_rows = rule.kind == RuleKind::row_indexer;
  const int index = (of_rows ? cell.row : cell.column) + 1;
  for (int place = 1; place <= poster.size(); ++place) {
    const Cell target = of_rows ? Cell{place - 1, cell.column} : Cell{cell.row, place - 1};
    poster.pair(poster.number(cell), poster.number(target),
                [&](int x, int y) { return (x == place) == (y == index); });
  }
}

std::string indexer_demand(const Puzzle&, const Rule& rule) {
  const Cell cell = rule.cells[0];
  return rule.kind == RuleKind::row_indexer
             ? "gives the row of the " + std::to_string(cell.row + 1) + " in its column"
             : "gives the column of the " + std::to_string(cell.column + 1) + " in its row";
}

}  // namespace

const RuleType row_indexer_type = {
    .noun = "row indexer",
    .heading = "Indexing",
    .layout = Layout::cell,
    .post = post_indexer,
    .words = "A row indexer in row R gives the row in which its column holds the digit R.",
    .demand = indexer_demand,
};

const RuleType column_indexer_type = {
    .noun = "column indexer",
    .heading = "Indexing",
    .layout = Layout::cell,
    .post = post_indexer,
    .words = "A column indexer in column C gives the column in which its row holds the digit C.",
    .demand = indexer_demand,
};

}  // namespace tessera::sudoku::variants
