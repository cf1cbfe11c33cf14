#include "sudoku/pseudoku_steps.hpp"

#include <algorithm>
#include <bit>

namespace tessera::pseudoku {
namespace {

constexpr int cell_count = 16;

/// A set of cells: one bit each, in reading order from the lowest.
using CellSet = unsigned;

std::vector<Cell> cells_in(CellSet set) {
  std::vector<Cell> cells;
  for (int at = 0; at < cell_count; ++at) {
    if ((set >> at & 1) != 0) cells.push_back({at / 4, at % 4});
  }
  return cells;
}

CellSet differences(const Grid& a, const Grid& b) {
  CellSet set = 0;
  for (int at = 0; at < cell_count; ++at) {
    if (a[at / 4][at % 4] != b[at / 4][at % 4]) set |= 1U << at;
  }
  return set;
}

/// Tries every order of 1 to 4 in the rows from `row` on that keeps the givens and repeats nothing
/// in a column.
void complete_rows(const Grid& puzzle, Grid& grid, int row, std::vector<Grid>& found) {
  if (row == 4) {
    if (blocks_are_valid(grid)) found.push_back(grid);
    return;
  }
  const auto may_stand = [&](int column) {
    const int value = grid[row][column];
    return (puzzle[row][column] == 0 || puzzle[row][column] == value) &&
           std::none_of(grid.begin(), grid.begin() + row,
                        [&](const Row& above) { return above[column] == value; });
  };
  grid[row] = {1, 2, 3, 4};
  do {
    if (may_stand(0) && may_stand(1) && may_stand(2) && may_stand(3)) {
      complete_rows(puzzle, grid, row + 1, found);
    }
  } while (std::next_permutation(grid[row].begin(), grid[row].end()));
}

}  // namespace

Grid copy_row(const Row& row) {
  return {row, row, row, row};
}

Grid reverse_last_two_rows(Grid grid) {
  for (const int row : {2, 3}) std::reverse(grid[row].begin(), grid[row].end());
  return grid;
}

Grid shift_rows(Grid grid, const Shifts& shifts) {
  for (int row = 1; row < 4; ++row) {
    std::rotate(grid[row].begin(), grid[row].end() - shifts[row - 1], grid[row].end());
  }
  return grid;
}

bool holds_one_to_four(Row values) {
  std::sort(values.begin(), values.end());
  return values == Row{1, 2, 3, 4};
}

bool columns_are_valid(const Grid& grid) {
  for (int column = 0; column < 4; ++column) {
    if (!holds_one_to_four({grid[0][column], grid[1][column], grid[2][column], grid[3][column]})) {
      return false;
    }
  }
  return true;
}

bool blocks_are_valid(const Grid& grid) {
  for (const int top : {0, 2}) {
    for (const int left : {0, 2}) {
      if (!holds_one_to_four({grid[top][left], grid[top][left + 1], grid[top + 1][left],
                              grid[top + 1][left + 1]})) {
        return false;
      }
    }
  }
  return true;
}

std::optional<Shifts> search_shifts(const Grid& grid) {
  for (const int first : {3, 2, 1, 0}) {
    for (const int second : {3, 2, 1, 0}) {
      for (const int third : {3, 2, 1, 0}) {
        const Shifts shifts = {first, second, third};
        const Grid shifted = shift_rows(grid, shifts);
        if (columns_are_valid(shifted) && blocks_are_valid(shifted)) return shifts;
      }
    }
  }
  return std::nullopt;
}

std::vector<Cell> choose_cells(int count, Random& random) {
  std::vector<Cell> cells = cells_in(~CellSet{0});
  random.shuffle(cells);
  cells.resize(count);
  return cells;
}

Grid blank_cells(Grid grid, std::span<const Cell> cells) {
  for (const Cell& cell : cells) grid[cell.row][cell.column] = 0;
  return grid;
}

std::vector<Grid> solutions_of(const Grid& puzzle) {
  std::vector<Grid> found;
  Grid grid{};
  complete_rows(puzzle, grid, 0, found);
  return found;
}

std::vector<std::vector<Cell>> unique_blankings(const Grid& solution, int count) {
  // Another grid solves the puzzle exactly when every cell in which it differs is blank.
  std::vector<CellSet> rivals;
  for (const Grid& other : solutions_of({})) {
    if (other != solution) rivals.push_back(differences(solution, other));
  }
  std::vector<std::vector<Cell>> found;
  for (CellSet blanks = 0; blanks < 1U << cell_count; ++blanks) {
    const auto is_hidden = [blanks](CellSet rival) { return (rival & ~blanks) == 0; };
    if (std::popcount(blanks) == count && std::none_of(rivals.begin(), rivals.end(), is_hidden)) {
      found.push_back(cells_in(blanks));
    }
  }
  return found;
}

}  // namespace tessera::pseudoku
