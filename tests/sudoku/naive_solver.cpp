#include "sudoku/naive_solver.hpp"

#include <bitset>
#include <numeric>
#include <vector>

namespace tessera::test {
namespace {

using sudoku::Grid;

/// The digits in the other cells of a cell's row, column and box.
std::bitset<32> digits_seen(const Grid& grid, int cell) {
  const int size = grid.box.size();
  const int row = cell / size;
  const int column = cell % size;
  const int corner = (row - row % grid.box.rows) * size + column - column % grid.box.columns;
  std::bitset<32> seen;
  for (int i = 0; i < size; ++i) {
    const int in_box = corner + i / grid.box.columns * size + i % grid.box.columns;
    for (const int other : {row * size + i, i * size + column, in_box}) {
      if (other != cell) seen.set(grid.cells[other]);
    }
  }
  return seen.reset(0);
}

bool has_clash(const Grid& grid) {
  for (int cell = 0; cell < std::ssize(grid.cells); ++cell) {
    if (digits_seen(grid, cell)[grid.cells[cell]]) return true;
  }
  return false;
}

std::uint64_t count_from(Grid& grid, std::uint64_t limit) {
  int best = -1;
  std::bitset<32> taken;
  for (int cell = 0; cell < std::ssize(grid.cells); ++cell) {
    if (grid.cells[cell] != 0) continue;
    const std::bitset<32> seen = digits_seen(grid, cell);
    if (best >= 0 && seen.count() <= taken.count()) continue;
    best = cell;
    taken = seen;
    if (static_cast<int>(taken.count()) >= grid.box.size() - 1) break;
  }
  if (best < 0) return 1;
  std::uint64_t found = 0;
  for (int digit = 1; digit <= grid.box.size() && found < limit; ++digit) {
    if (taken[digit]) continue;
    grid.cells[best] = digit;
    found += count_from(grid, limit - found);
  }
  grid.cells[best] = 0;
  return found;
}

std::vector<int> permutation(int size, Random& random) {
  std::vector<int> order(size);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  return order;
}

std::vector<int> shuffled_lines(int groups, int group_size, Random& random) {
  std::vector<int> lines;
  for (const int group : permutation(groups, random)) {
    for (const int line : permutation(group_size, random))
      lines.push_back(group * group_size + line);
  }
  return lines;
}

}  // namespace

std::uint64_t naive_count(const Grid& puzzle, std::uint64_t limit) {
  Grid grid = puzzle;
  return has_clash(grid) ? 0 : count_from(grid, limit);
}

bool is_solution_of(const Grid& solution, const Grid& puzzle) {
  if (solution.box != puzzle.box || solution.cells.size() != puzzle.cells.size()) return false;
  for (std::size_t cell = 0; cell < puzzle.cells.size(); ++cell) {
    const int digit = solution.cells[cell];
    if (digit < 1 || digit > puzzle.box.size()) return false;
    if (puzzle.cells[cell] != 0 && puzzle.cells[cell] != digit) return false;
  }
  return !has_clash(solution);
}

Grid shuffled_full_grid(sudoku::Box box, Random& random) {
  const std::vector<int> digits = permutation(box.size(), random);
  const std::vector<int> columns = shuffled_lines(box.rows, box.columns, random);
  Grid grid{box, {}};
  for (const int row : shuffled_lines(box.columns, box.rows, random)) {
    const int shift = row % box.rows * box.columns + row / box.rows;
    for (const int column : columns)
      grid.cells.push_back(digits[(shift + column) % box.size()] + 1);
  }
  return grid;
}

Grid random_clues(sudoku::Box box, int clues, Random& random) {
  Grid grid = shuffled_full_grid(box, random);
  const std::vector<int> cells = permutation(box.size() * box.size(), random);
  for (std::size_t i = clues; i < cells.size(); ++i) grid.cells[cells[i]] = 0;
  return grid;
}

void add_random_clue(Grid& puzzle, Random& random) {
  for (int tries = 0; tries < 1000; ++tries) {
    const int cell = random.below(static_cast<int>(puzzle.cells.size()));
    const int digit = random.between(1, puzzle.box.size());
    if (puzzle.cells[cell] != 0 || digits_seen(puzzle, cell)[digit]) continue;
    puzzle.cells[cell] = digit;
    return;
  }
}

}  // namespace tessera::test
