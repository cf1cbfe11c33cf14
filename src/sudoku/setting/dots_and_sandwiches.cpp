#include <numeric>

#include "sudoku/setting/parts.hpp"

namespace tessera::sudoku::variants::setting {

void add_dots(int percent, const Digits& solution, Random& random, Puzzle& puzzle) {
  const int size = puzzle.size;
  std::vector<Rule> dots;
  for (int cell = 0; cell < size * size; ++cell) {
    for (const Cell step : {Cell{0, 1}, Cell{1, 0}}) {
      const std::optional<int> other = step_from(cell, step, size);
      if (!other) continue;
      const auto [low, high] = std::minmax(solution[cell], solution[*other]);
      const std::vector cells = {cell_at(cell, size), cell_at(*other, size)};
      // 1 and 2 may have either dot.
      if (high == 2 * low && (low > 1 || random.below(2) == 0)) {
        dots.push_back({RuleKind::ratio, cells, 2});
      } else if (high == low + 1) {
        dots.push_back({RuleKind::difference, cells, 1});
      }
    }
  }
  if (percent < 100) {
    random.shuffle(dots);
    dots.resize((dots.size() * percent + 99) / 100);
  } else {
    dots.push_back({RuleKind::nonconsecutive});
    dots.push_back({RuleKind::negative_ratio});
  }
  puzzle.rules.insert(puzzle.rules.end(), dots.begin(), dots.end());
}

void add_sandwiches(int percent, const Digits& solution, Random& random, Puzzle& puzzle) {
  const int size = puzzle.size;
  std::vector<int> lines(2 * size);
  std::iota(lines.begin(), lines.end(), 0);
  random.shuffle(lines);
  lines.resize((lines.size() * percent + 99) / 100);
  std::sort(lines.begin(), lines.end());
  for (const int line : lines) {
    const Cell outside = line < size ? Cell{line, -1} : Cell{-1, line - size};
    Rule clue = outside_clue(RuleKind::sandwich, size, outside, 0);
    bool is_between = false;
    for (const Cell cell : clue.cells) {
      const int digit = solution[cell.row * size + cell.column];
      if (digit == 1 || digit == size) {
        is_between = !is_between;
      } else if (is_between) {
        clue.value += digit;
      }
    }
    puzzle.rules.push_back(std::move(clue));
  }
}

}  // namespace tessera::sudoku::variants::setting
