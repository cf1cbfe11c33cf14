#include "tessera/pseudoku.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "sudoku/pseudoku_steps.hpp"
#include "tessera/error.hpp"

namespace tessera::pseudoku {
namespace {

template <class Item>
Item pick(const std::vector<Item>& items, Random& random) {
  return items[random.below(static_cast<int>(items.size()))];
}

Grid full_grid(const Recipe& recipe, Random& random) {
  if (recipe.method == Method::any) return pick(solutions_of({recipe.row}), random);
  Grid rows = copy_row(recipe.row);
  if (recipe.method == Method::reverse) rows = reverse_last_two_rows(rows);
  // Shifts that suit one first row suit all, since the others only rename its digits.
  return shift_rows(rows, search_shifts(rows).value());
}

void require_named_blanks(const std::vector<Cell>& cells, int blanks) {
  if (std::ssize(cells) != blanks) {
    throw InputError(fmt::format("the number of blanks is {}, but the number of cells named is {}",
                                 blanks, cells.size()));
  }
  for (const Cell& cell : cells) {
    const std::string name = fmt::format("cell {},{}", cell.row, cell.column);
    if (std::min(cell.row, cell.column) < 0 || std::max(cell.row, cell.column) > 3) {
      throw InputError(name + " is outside the grid; rows and columns count from 0 to 3");
    }
    const auto is_same = [&](const Cell& other) {
      return other.row == cell.row && other.column == cell.column;
    };
    if (std::count_if(cells.begin(), cells.end(), is_same) > 1) {
      throw InputError(name + " is named twice");
    }
  }
}

std::vector<Cell> blanks_for(const Recipe& recipe, const Grid& solution, Random& random) {
  if (recipe.at) require_named_blanks(*recipe.at, recipe.blanks);
  if (!recipe.unique) return recipe.at ? *recipe.at : choose_cells(recipe.blanks, random);

  const std::vector<std::vector<Cell>> choices = unique_blankings(solution, recipe.blanks);
  if (choices.empty()) {
    throw InputError(
        "no puzzle with one solution has more than 12 blanks: it takes at least 4 givens to fix a "
        "4x4 grid");
  }
  if (!recipe.at) return pick(choices, random);
  const std::size_t solutions = solutions_of(blank_cells(solution, *recipe.at)).size();
  if (solutions > 1) {
    throw InputError(fmt::format("these blanks leave {} solutions, not one", solutions));
  }
  return *recipe.at;
}

}  // namespace

Generated generate(const Recipe& recipe) {
  if (!holds_one_to_four(recipe.row)) throw InputError("the row must hold 1, 2, 3 and 4 once each");
  if (recipe.blanks < 0 || recipe.blanks > 16) {
    throw InputError(fmt::format("a grid cannot have {} blanks; give 0 to 16", recipe.blanks));
  }
  Random random(recipe.seed);
  const Grid solution = full_grid(recipe, random);
  return {blank_cells(solution, blanks_for(recipe, solution, random)), solution};
}

std::string show(const Grid& grid) {
  const std::string rule = std::string(17, '-') + '\n';
  std::string text = rule;
  for (const Row& row : grid) {
    for (const int value : row) text += value == 0 ? "|   " : fmt::format("| {} ", value);
    text += "|\n" + rule;
  }
  return text;
}

}  // namespace tessera::pseudoku
