#include <algorithm>

#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

void post_extra_region(const Rule& rule, Poster& poster) {
  poster.distinct(poster.numbers(rule.cells));
}

}  // namespace

bool has_windows(const Puzzle& puzzle) {
  const std::optional<Box> box = box_of(puzzle);
  if (!box) return false;
  int windows = 0;
  for (const Rule& rule : puzzle.rules) {
    if (rule.kind != RuleKind::extra_region) continue;
    const auto [top, bottom] = std::minmax_element(rule.cells.begin(), rule.cells.end());
    const auto in_columns = [left = top->column, right = bottom->column](Cell cell) {
      return cell.column >= left && cell.column <= right;
    };
    const bool is_window = std::ssize(rule.cells) == puzzle.size &&
                           bottom->row - top->row + 1 == box->rows &&
                           bottom->column - top->column + 1 == box->columns &&
                           std::all_of(rule.cells.begin(), rule.cells.end(), in_columns);
    if (!is_window) return false;
    ++windows;
  }
  return windows > 0;
}

const RuleType extra_region_type = {
    .noun = "shaded region",
    .heading = "Extra regions",
    .layout = Layout::group,
    .post = post_extra_region,
    .words = "Digits do not repeat in a shaded region.",
    .demand = "has no repeats",
    .fault = length_fault,
};

}  // namespace tessera::sudoku::variants
