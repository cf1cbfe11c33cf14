#include "sudoku/setting/parts.hpp"

namespace tessera::sudoku::variants::setting {
namespace {

using deduction::Marks;

/// The windows lie between single lines, which are taken together as band 0.
void add_windows(Puzzle& puzzle, bool with_implied) {
  const int side = box_of(puzzle).value_or(Box{}).rows;
  const auto band = [&](int line) { return line % (side + 1) == 0 ? 0 : line / (side + 1) + 1; };
  std::vector<Rule> windows(puzzle.size, {RuleKind::extra_region});
  for (int cell = 0; cell < puzzle.size * puzzle.size; ++cell) {
    const Cell at = cell_at(cell, puzzle.size);
    windows[band(at.row) * side + band(at.column)].cells.push_back(at);
  }
  for (int window = 0; window < puzzle.size; ++window) {
    if (with_implied || (window >= side && window % side != 0))
      puzzle.rules.push_back(windows[window]);
  }
}

/// Depth first, in the cells with the fewest marks.
class Filler {
 public:
  Filler(const deduction::Propagator& rules, int dead_ends, Random& random, Work& work)
      : rules_(rules), dead_ends_(dead_ends), random_(random), work_(work) {}

  bool fill(Marks& marks) {
    while (!rules_.settle(marks, Level::medium, work_)) {
      if (is_spent()) return false;
      if (rules_.is_full(marks)) return true;
      const int cell = tightest_cell(marks);
      Mask digits = marks.open[cell];
      for (int skip = random_.below(size_of(digits)); skip > 0; --skip)
        digits = without_first(digits);
      const Mask digit = only(first(digits));
      Marks tried = marks;
      rules_.peers().place(tried, cell, digit);
      if (fill(tried)) {
        marks = std::move(tried);
        return true;
      }
      if (is_spent()) return false;
      marks.open[cell] &= ~digit;
    }
    --dead_ends_;
    return false;
  }

  [[nodiscard]] bool is_spent() const { return dead_ends_ < 0 || work_.is_spent(); }

 private:
  [[nodiscard]] int tightest_cell(const Marks& marks) const {
    int tightest = 0;
    int fewest = largest_size + 1;
    for (int cell = 0; cell < rules_.model().cell_count() && fewest > 2; ++cell) {
      if (marks.open[cell] == 0 || size_of(marks.open[cell]) >= fewest) continue;
      tightest = cell;
      fewest = size_of(marks.open[cell]);
    }
    return tightest;
  }

  const deduction::Propagator& rules_;
  int dead_ends_;
  Random& random_;
  Work& work_;
};

}  // namespace

Puzzle frame_of(const Recipe& recipe, bool with_implied) {
  Puzzle puzzle = blank_puzzle(recipe.size);
  if (asks_for(recipe, Variant::x)) {
    puzzle.rules = {{RuleKind::rising_diagonal}, {RuleKind::falling_diagonal}};
  }
  if (asks_for(recipe, Variant::antiknight)) puzzle.rules.push_back({RuleKind::antiknight});
  if (asks_for(recipe, Variant::windoku)) add_windows(puzzle, with_implied);
  return puzzle;
}

Filling fill_grid(const deduction::Propagator& rules, Digits grid, int dead_ends, Random& random,
                  Work& work) {
  const Model& model = rules.model();
  // The digits that the grid lacks could change places, so one house may hold them in any order.
  Mask unused = model.all_digits();
  for (const int digit : grid) unused &= ~digit_of_clue(digit);
  std::vector<int> cells = model.constraints[rules.houses().back()].cells;
  std::erase_if(cells, [&](int cell) { return grid[cell] != 0; });
  random.shuffle(cells);
  for (const int cell : cells) {
    grid[cell] = static_cast<std::uint8_t>(first(unused) + 1);
    unused = without_first(unused);
  }
  Marks marks = rules.marks_of(grid);
  Filler filler(rules, dead_ends, random, work);
  if (!filler.fill(marks)) return {{}, !filler.is_spent()};
  for (int cell = 0; cell < model.cell_count(); ++cell) grid[cell] = first(marks.filled[cell]) + 1;
  return {std::move(grid)};
}

}  // namespace tessera::sudoku::variants::setting
