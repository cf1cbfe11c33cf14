#include "support/variant_samples.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace tessera::test {
namespace {

namespace variants = sudoku::variants;
using variants::RuleKind;

class RuleMaker {
 public:
  RuleMaker(int size, const variants::Digits& grid, Random& random)
      : size_(size), grid_(grid), random_(random) {}

  variants::Rule make(RuleKind kind) {
    if (kind < RuleKind::odd) return {kind};
    if (kind >= RuleKind::little_killer) return outside(kind);
    const bool is_pair = kind >= RuleKind::difference && kind <= RuleKind::xv;
    const int longest = kind == RuleKind::quadruple ? 4 : random_.between(2, size_);
    const int length = kind < RuleKind::killer_cage ? 1 : is_pair ? 2 : random_.between(2, longest);
    const bool may_cross = kind > RuleKind::thermometer && random_.below(4) == 0;
    variants::Rule rule{kind, walk(length, may_cross)};
    const int a = at(rule.cells.front());
    const int b = at(rule.cells.back());
    if (kind == RuleKind::pencil_marks) rule.digits = {a, a % size_ + 1};
    if (kind == RuleKind::difference) rule.value = std::max(1, std::abs(a - b));
    if (kind == RuleKind::ratio) rule.value = std::max(a, b) / std::min(a, b);
    if (kind == RuleKind::xv) rule.value = a + b == 5 ? 5 : 10;
    if (kind == RuleKind::quadruple) rule.digits = {a, random_.below(4) == 0 ? a : b};
    if (kind == RuleKind::whispers) rule.value = random_.between(1, size_ / 2 + 1);
    if (kind == RuleKind::clone) rule.others = walk(length, true);
    if (kind == RuleKind::arrow) rule.others = bulb_at(rule.cells[0]);
    if (kind == RuleKind::killer_cage && random_.below(8) > 0) {
      const int least = length * (length + 1) / 2;
      rule.value = std::clamp(total(rule.cells, length), least, length * (size_ + 1) - least);
    }
    return rule;
  }

 private:
  [[nodiscard]] int at(Cell cell) const { return grid_[cell.row * size_ + cell.column]; }
  [[nodiscard]] int total(const std::vector<Cell>& cells, int count) const {
    return std::accumulate(cells.begin(), cells.begin() + count, 0,
                           [&](int sum, Cell cell) { return sum + at(cell); });
  }

  /// Mostly by a king's moves, with a leap now and then.
  std::vector<Cell> walk(int length, bool may_cross) {
    std::vector<Cell> cells;
    while (std::ssize(cells) < length) {
      Cell next{random_.below(size_), random_.below(size_)};
      if (!cells.empty() && random_.below(8) > 0) {
        next = {std::clamp(cells.back().row + random_.between(-1, 1), 0, size_ - 1),
                std::clamp(cells.back().column + random_.between(-1, 1), 0, size_ - 1)};
      }
      if (may_cross || std::count(cells.begin(), cells.end(), next) == 0) cells.push_back(next);
    }
    return cells;
  }

  std::vector<Cell> bulb_at(Cell cell) {
    if (cell.column == 0 || random_.below(3) > 0) return {cell};
    return {{cell.row, cell.column - 1}, cell};
  }

  variants::Rule outside(RuleKind kind) {
    const int side = random_.below(2) == 0 ? -1 : size_;
    Cell from{side, random_.between(1, size_ - 2)};
    Cell step{side < 0 ? 1 : -1, 2 * random_.below(2) - 1};
    if (random_.below(2) == 0) {
      std::swap(from.row, from.column);
      std::swap(step.row, step.column);
    }
    variants::Rule rule = variants::outside_clue(kind, size_, from, 0, step);
    const auto place_of = [&](int digit) {
      const auto holds = [&](Cell cell) { return at(cell) == digit; };
      return static_cast<int>(std::find_if(rule.cells.begin(), rule.cells.end(), holds) -
                              rule.cells.begin());
    };
    if (kind == RuleKind::skyscraper) {
      rule.value = random_.between(1, size_ / 2 + 1);
    } else if (kind == RuleKind::sandwich) {
      rule.value = total(rule.cells, std::max(place_of(1), place_of(size_))) -
                   total(rule.cells, std::min(place_of(1), place_of(size_)) + 1);
    } else {
      const auto length = static_cast<int>(rule.cells.size());
      rule.value = total(rule.cells, kind == RuleKind::x_sum ? at(rule.cells[0]) : length);
    }
    return rule;
  }

  int size_;
  const variants::Digits& grid_;
  Random& random_;
};

/// An order of lines that keeps each band together.
std::vector<int> shuffled_lines(int bands, int depth, Random& random) {
  std::vector<int> order(bands);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  std::vector<int> lines;
  for (const int band : order) {
    std::vector<int> own(depth);
    std::iota(own.begin(), own.end(), band * depth);
    random.shuffle(own);
    lines.insert(lines.end(), own.begin(), own.end());
  }
  return lines;
}

}  // namespace

variants::Puzzle random_full_variant(int size, Random& random) {
  variants::Puzzle puzzle = variants::blank_puzzle(size);
  const auto width = static_cast<int>(
      std::count(puzzle.regions.begin(), puzzle.regions.begin() + size, puzzle.regions[0]));
  const int height = size / width;
  const std::vector<int> rows = shuffled_lines(width, height, random);
  const std::vector<int> columns = shuffled_lines(height, width, random);
  const std::vector<int> digits = shuffled_lines(1, size, random);
  for (int cell = 0; cell < size * size; ++cell) {
    const int row = rows[cell / size];
    puzzle.cells[cell] =
        digits[(row % height * width + row / height + columns[cell % size]) % size] + 1;
  }
  const int shape = random.below(4);
  for (int trial = 0; shape >= 2 && trial < size * size; ++trial) {
    const int a = random.below(size * size);
    const int b = random.below(size * size);
    if (puzzle.cells[a] == puzzle.cells[b]) std::swap(puzzle.regions[a], puzzle.regions[b]);
  }
  if (shape == 3) {
    std::replace_if(
        puzzle.regions.begin(), puzzle.regions.end(), [](int region) { return region < 2; },
        variants::no_region);
  }
  return puzzle;
}

void add_random_rule(variants::Puzzle& puzzle, RuleKind kind, const variants::Digits& grid,
                     Random& random) {
  const variants::Rule rule = RuleMaker(puzzle.size, grid, random).make(kind);
  const auto is_twin = [&](const variants::Rule& other) {
    return other.kind == kind && other.cells == rule.cells;
  };
  if (std::none_of(puzzle.rules.begin(), puzzle.rules.end(), is_twin)) puzzle.rules.push_back(rule);
}

}  // namespace tessera::test
