#include "sudoku/variant_checker.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <set>

namespace tessera::test {
namespace {

namespace variants = sudoku::variants;
using variants::RuleKind;
using Values = std::vector<int>;

int total_of(const Values& values, int from, int to) {
  return std::accumulate(values.begin() + from, values.begin() + to, 0);
}

bool has_no_repeats(const Values& values) {
  return std::set(values.begin(), values.end()).size() == values.size();
}

bool are_all_alike(const Values& values) {
  return std::set(values.begin(), values.end()).size() <= 1;
}

class RuleChecker {
 public:
  RuleChecker(const variants::Puzzle& puzzle, const variants::Rule& rule,
              const variants::Digits& grid)
      : puzzle_(puzzle), rule_(rule), grid_(grid), line_(along(rule.cells)) {}

  [[nodiscard]] bool holds() const {
    const int value = rule_.value;
    const Cell cell = rule_.cells.empty() ? Cell{} : rule_.cells[0];
    const auto on_line = [&](int digit) { return std::count(line_.begin(), line_.end(), digit); };
    switch (rule_.kind) {
      case RuleKind::rising_diagonal:
      case RuleKind::falling_diagonal:
      case RuleKind::antiknight:
      case RuleKind::antiking:
      case RuleKind::disjoint_groups:
      case RuleKind::nonconsecutive:
      case RuleKind::negative_ratio:
      case RuleKind::negative_xv:
        return any_two_cells_agree();
      case RuleKind::odd:
        return line_[0] % 2 == 1;
      case RuleKind::even:
        return line_[0] % 2 == 0;
      case RuleKind::minimum:
      case RuleKind::maximum:
        return is_extreme(cell);
      case RuleKind::pencil_marks:
        return std::count(rule_.digits.begin(), rule_.digits.end(), line_[0]) > 0;
      case RuleKind::row_indexer:
        return at({line_[0] - 1, cell.column}) == cell.row + 1;
      case RuleKind::column_indexer:
        return at({cell.row, line_[0] - 1}) == cell.column + 1;
      case RuleKind::killer_cage:
        return has_no_repeats(line_) && (value == 0 || total_of(line_, 0, length()) == value);
      case RuleKind::extra_region:
        return has_no_repeats(line_);
      case RuleKind::difference:
        return std::abs(line_[0] - line_[1]) == value;
      case RuleKind::ratio:
        return std::max(line_[0], line_[1]) == value * std::min(line_[0], line_[1]);
      case RuleKind::xv:
      case RuleKind::little_killer:
        return total_of(line_, 0, length()) == value;
      case RuleKind::quadruple:
        return std::all_of(rule_.digits.begin(), rule_.digits.end(), [&](int digit) {
          return on_line(digit) >= std::count(rule_.digits.begin(), rule_.digits.end(), digit);
        });
      case RuleKind::clone:
        return line_ == along(rule_.others);
      case RuleKind::thermometer:
        return apart(1, [](int a, int b) { return a < b; });
      case RuleKind::slow_thermometer:
        return apart(1, [](int a, int b) { return a <= b; });
      case RuleKind::arrow:
        return total_of(line_, 1, length()) == bulb();
      case RuleKind::palindrome:
        return line_ == Values(line_.rbegin(), line_.rend());
      case RuleKind::between_line:
        return std::all_of(line_.begin() + 1, line_.end() - 1, [&](int digit) {
          return (digit - line_.front()) * (digit - line_.back()) < 0;
        });
      case RuleKind::renban:
        return is_renban();
      case RuleKind::whispers:
        return apart(1, [&](int a, int b) { return std::abs(a - b) >= value; });
      case RuleKind::region_sum_line:
        return are_all_alike(sums_in_regions());
      case RuleKind::entropic_line: {
        const auto differ = [&](int a, int b) { return third(a) != third(b); };
        return apart(1, differ) && apart(2, differ);
      }
      case RuleKind::zipper_line:
        return are_all_alike(zipped_sums());
      case RuleKind::sandwich:
        return filling() == value;
      case RuleKind::x_sum:
        return total_of(line_, 0, line_[0]) == value;
      case RuleKind::skyscraper:
        return in_view() == value;
    }
    return false;
  }

 private:
  [[nodiscard]] int size() const { return puzzle_.size; }
  [[nodiscard]] int length() const { return static_cast<int>(line_.size()); }
  [[nodiscard]] int index(Cell cell) const { return cell.row * size() + cell.column; }
  [[nodiscard]] int at(Cell cell) const { return grid_[index(cell)]; }
  [[nodiscard]] int region(Cell cell) const { return puzzle_.regions[index(cell)]; }

  [[nodiscard]] Values along(const std::vector<Cell>& cells) const {
    Values values(cells.size());
    std::transform(cells.begin(), cells.end(), values.begin(), [&](Cell cell) { return at(cell); });
    return values;
  }

  template <typename Fit>
  [[nodiscard]] bool apart(int steps, Fit fit) const {
    for (int from = 0; from + steps < length(); ++from) {
      if (!fit(line_[from], line_[from + steps])) return false;
    }
    return true;
  }

  [[nodiscard]] bool is_marked(RuleKind kind, const std::vector<Cell>& cells) const {
    return std::any_of(puzzle_.rules.begin(), puzzle_.rules.end(), [&](const variants::Rule& rule) {
      return rule.kind == kind &&
             std::is_permutation(cells.begin(), cells.end(), rule.cells.begin(), rule.cells.end());
    });
  }

  [[nodiscard]] bool is_barred_ratio(int a, int b) const {
    std::set<int> ratios;
    for (const variants::Rule& rule : puzzle_.rules) {
      if (rule.kind == RuleKind::ratio) ratios.insert(rule.value);
    }
    if (ratios.empty()) ratios = {2};
    return std::max(a, b) % std::min(a, b) == 0 && ratios.contains(std::max(a, b) / std::min(a, b));
  }

  [[nodiscard]] auto place_in_region(Cell cell) const {
    return std::count(puzzle_.regions.begin(), puzzle_.regions.begin() + index(cell), region(cell));
  }

  [[nodiscard]] bool offend(Cell a, Cell b) const {
    const int rows = std::abs(a.row - b.row);
    const int columns = std::abs(a.column - b.column);
    if (at(a) == at(b)) {
      const auto rises = [&](Cell cell) { return cell.row + cell.column == size() - 1; };
      if (rule_.kind == RuleKind::rising_diagonal) return rises(a) && rises(b);
      if (rule_.kind == RuleKind::falling_diagonal) return a.row == a.column && b.row == b.column;
      if (rule_.kind == RuleKind::antiknight) return rows * columns == 2;
      if (rule_.kind == RuleKind::antiking) return rows <= 1 && columns <= 1;
      return rule_.kind == RuleKind::disjoint_groups && std::min(region(a), region(b)) >= 0 &&
             place_in_region(a) == place_in_region(b);
    }
    if (rows + columns != 1) return false;
    if (rule_.kind == RuleKind::negative_xv) {
      return (at(a) + at(b) == 5 || at(a) + at(b) == 10) && !is_marked(RuleKind::xv, {a, b});
    }
    const bool related = (rule_.kind == RuleKind::nonconsecutive && std::abs(at(a) - at(b)) == 1) ||
                         (rule_.kind == RuleKind::negative_ratio && is_barred_ratio(at(a), at(b)));
    return related && !is_marked(RuleKind::difference, {a, b}) &&
           !is_marked(RuleKind::ratio, {a, b});
  }

  [[nodiscard]] bool any_two_cells_agree() const {
    for (int a = 0; a < size() * size(); ++a) {
      for (int b = 0; b < a; ++b) {
        if (offend({a / size(), a % size()}, {b / size(), b % size()})) return false;
      }
    }
    return true;
  }

  [[nodiscard]] bool is_extreme(Cell cell) const {
    for (int number = 0; number < size() * size(); ++number) {
      const Cell other{number / size(), number % size()};
      if (std::abs(other.row - cell.row) + std::abs(other.column - cell.column) != 1) continue;
      const bool fits =
          rule_.kind == RuleKind::minimum ? at(cell) < at(other) : at(cell) > at(other);
      if (!fits && !is_marked(rule_.kind, {other})) return false;
    }
    return true;
  }

  [[nodiscard]] int bulb() const {
    int number = 0;
    for (const int digit : along(rule_.others)) number = 10 * number + digit;
    return number;
  }

  [[nodiscard]] bool is_renban() const {
    const std::set<Cell> cells(rule_.cells.begin(), rule_.cells.end());
    const std::set<int> digits(line_.begin(), line_.end());
    return digits.size() == cells.size() &&
           *digits.rbegin() - *digits.begin() + 1 == std::ssize(digits);
  }

  [[nodiscard]] Values sums_in_regions() const {
    Values sums;
    for (int step = 0; step < length(); ++step) {
      if (step == 0 || region(rule_.cells[step]) != region(rule_.cells[step - 1]))
        sums.push_back(0);
      sums.back() += line_[step];
    }
    return sums;
  }

  [[nodiscard]] int third(int digit) const {
    const int outer = size() / 3 + (size() % 3 == 2 ? 1 : 0);
    return (digit > outer ? 1 : 0) + (digit > size() - outer ? 1 : 0);
  }

  [[nodiscard]] Values zipped_sums() const {
    Values sums;
    for (int a = 0, b = length() - 1; a <= b; ++a, --b) {
      sums.push_back(a == b ? line_[a] : line_[a] + line_[b]);
    }
    return sums;
  }

  [[nodiscard]] int filling() const {
    int sum = 0;
    bool inside = false;
    for (const int digit : line_) {
      const bool is_crust = digit == 1 || digit == size();
      if (inside && !is_crust) sum += digit;
      inside = inside != is_crust;
    }
    return sum;
  }

  [[nodiscard]] int in_view() const {
    int seen = 0;
    int tallest = 0;
    for (const int digit : line_) {
      if (digit > tallest) ++seen;
      tallest = std::max(tallest, digit);
    }
    return seen;
  }

  const variants::Puzzle& puzzle_;
  const variants::Rule& rule_;
  const variants::Digits& grid_;
  Values line_;
};

bool repeats_in_a_house(const variants::Puzzle& puzzle, const variants::Digits& grid, int cell) {
  const int size = puzzle.size;
  for (int other = 0; other < size * size; ++other) {
    if (other == cell || grid[other] != grid[cell]) continue;
    if (other / size == cell / size || other % size == cell % size) return true;
    if (puzzle.regions[cell] >= 0 && puzzle.regions[cell] == puzzle.regions[other]) return true;
  }
  return false;
}

void fill_variant(variants::Puzzle& puzzle, std::vector<variants::Digits>& solutions) {
  variants::Digits& grid = puzzle.cells;
  const auto blank = std::find(grid.begin(), grid.end(), 0);
  if (blank == grid.end()) {
    if (keeps_rules(puzzle, grid)) solutions.push_back(grid);
    return;
  }
  const auto cell = static_cast<int>(blank - grid.begin());
  for (*blank = 1; *blank <= puzzle.size; ++*blank) {
    if (!repeats_in_a_house(puzzle, grid, cell)) fill_variant(puzzle, solutions);
  }
  *blank = 0;
}

}  // namespace

bool keeps_rule(const variants::Puzzle& puzzle, const variants::Rule& rule,
                const variants::Digits& grid) {
  return RuleChecker(puzzle, rule, grid).holds();
}

bool keeps_rules(const variants::Puzzle& puzzle, const variants::Digits& grid) {
  const auto is_digit = [&](int digit) { return digit >= 1 && digit <= puzzle.size; };
  if (grid.size() != puzzle.cells.size() || !std::all_of(grid.begin(), grid.end(), is_digit)) {
    return false;
  }
  const auto is_kept = [&](const variants::Rule& rule) { return keeps_rule(puzzle, rule, grid); };
  if (!std::all_of(puzzle.rules.begin(), puzzle.rules.end(), is_kept)) return false;
  for (int cell = 0; cell < std::ssize(grid); ++cell) {
    if (puzzle.cells[cell] != 0 && puzzle.cells[cell] != grid[cell]) return false;
    if (repeats_in_a_house(puzzle, grid, cell)) return false;
  }
  return true;
}

std::vector<variants::Digits> naive_variant_solutions(variants::Puzzle puzzle) {
  std::vector<variants::Digits> solutions;
  fill_variant(puzzle, solutions);
  return solutions;
}

}  // namespace tessera::test
