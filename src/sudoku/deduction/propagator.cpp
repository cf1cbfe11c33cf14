#include "sudoku/deduction/propagator.hpp"

#include <algorithm>

#include "sudoku/houses.hpp"
#include "sudoku/rules/rule.hpp"

namespace tessera::sudoku::variants::deduction {
namespace {

/// As many as `Houses` can hold, which has a box for every cell even if the puzzle has none.
std::vector<int> houses_in(const Model& model, bool has_all_regions) {
  std::vector<int> houses;
  std::array<int, most_cells> extras_of{};
  int room = HouseSet::capacity - 3 * model.size;
  for (int index = 0; index < std::ssize(model.constraints); ++index) {
    const Constraint& constraint = model.constraints[index];
    const bool differ = constraint.form == Form::distinct || constraint.form == Form::cage ||
                        constraint.form == Form::run;
    if (!differ || std::ssize(constraint.cells) != model.size) continue;
    if (index >= (has_all_regions ? 3 : 2) * model.size) {
      const auto is_crowded = [&](int cell) {
        return extras_of[cell] + std::ssize(all_kinds) == Houses::most_of_a_cell;
      };
      if (room == 0 || std::any_of(constraint.cells.begin(), constraint.cells.end(), is_crowded)) {
        continue;
      }
      --room;
      for (const int cell : constraint.cells) ++extras_of[cell];
    }
    houses.push_back(index);
  }
  return houses;
}

/// Roughly what it takes to apply a tie, where a round of singles on a 9x9 takes 6.
int cost_of(const Tie& tie, int size) {
  if (tie.constraint == nullptr || tie.method == Tie::Method::combinations) return 2;
  if (tie.kind == RuleKind::sandwich) return 2 << size / 2;
  const int narrowing = tie.constraint->form == Form::pair ? 1 : 3 * tie.count;
  const bool tries_digits = tie.method == Tie::Method::lock && tie.constraint->form != Form::cage;
  return tries_digits ? narrowing * size / 2 : narrowing;
}

}  // namespace

int top_of(Level level) {
  return std::array{15, 25, 38, 64, 120}[static_cast<int>(level)];
}

Propagator::Propagator(const Puzzle& puzzle)
    : model_(model_of(puzzle)),
      peers_(model_),
      houses_(houses_in(model_,
                        std::count(puzzle.regions.begin(), puzzle.regions.end(), no_region) == 0)),
      ties_(ties_of(puzzle, model_, houses_)) {
  house_cells_.reserve(houses_.size() * model_.size);
  for (const int house : houses_) {
    const std::vector<int>& cells = model_.constraints[house].cells;
    house_cells_.insert(house_cells_.end(), cells.begin(), cells.end());
  }
  for (const Tie& tie : ties_.list) {
    if (tie.constraint == nullptr || type_of(tie.kind).layout == Layout::grid) continue;
    for (const int cell : ties_.cells(tie)) marked_.add(cell);
  }
}

Marks Propagator::marks_of(const Digits& filled) const {
  Marks marks;
  std::fill_n(marks.open.begin(), model_.cell_count(), model_.all_digits());
  marks.applied_at.assign(ties_.list.size(), -1);
  for (int cell = 0; cell < model_.cell_count(); ++cell) {
    if (filled[cell] != 0) peers_.place(marks, cell, digit_of_clue(filled[cell]));
  }
  return marks;
}

std::optional<Breach> Propagator::play_singles(Marks& marks, Level level) const {
  const int size = model_.size;
  // Whether a cell has few marks is a coin toss, so they are gathered without a branch.
  std::array<std::uint8_t, most_cells + 1> tight;
  std::size_t found = 0;
  for (int cell = 0; cell < size * size; ++cell) {
    tight[found] = static_cast<std::uint8_t>(cell);
    found += (without_first(marks.open[cell]) | marks.filled[cell]) == 0 ? 1 : 0;
  }
  for (const int cell : std::span(tight).first(found)) {
    if (marks.open[cell] == 0) return Breach{Breach::Of::cell, cell};
    if (level > Level::easy || is_marked(cell)) peers_.place(marks, cell, marks.open[cell]);
  }
  if (found > 1 && level > Level::easy) return std::nullopt;
  for (std::size_t house = 0; house < houses_.size(); ++house) {
    const auto cells = std::span(house_cells_).subspan(house * size, size);
    Mask once = 0;
    Mask twice = 0;
    Mask held = 0;
    for (const int cell : cells) {
      twice |= once & marks.open[cell];
      once |= marks.open[cell];
      held |= marks.filled[cell];
    }
    if (const Mask missing = model_.all_digits() & ~(once | held); missing != 0) {
      return Breach{Breach::Of::house, houses_[house], first(missing)};
    }
    if (once == twice) continue;
    for (const int cell : cells) {
      const Mask lone = marks.open[cell] & ~twice;
      if (lone != 0) peers_.place(marks, cell, only(first(lone)));
    }
  }
  return std::nullopt;
}

std::optional<Breach> Propagator::play_ties(Marks& marks, int most, Work& work,
                                            bool& changed) const {
  std::int64_t cost = std::ssize(ties_.list) / 16;
  for (int index = 0; index < std::ssize(ties_.list); ++index) {
    const Tie& tie = ties_.list[index];
    const int total = total_of(tie, marks);
    // No total reaches this high, so it can note a tie that was too hard for this level.
    const int passed_over = total + (most << 24);
    if (total == marks.applied_at[index] || passed_over == marks.applied_at[index]) continue;
    Look seen = look(tie, marks);
    marks.applied_at[index] = passed_over;
    if (seen.rating() > most) continue;
    marks.applied_at[index] = total;
    cost += cost_of(tie, model_.size);
    const Look::Outcome outcome = seen.apply(peers_, marks);
    if (outcome == Look::Outcome::broken) return Breach{Breach::Of::tie, index};
    changed |= outcome == Look::Outcome::changed;
  }
  work.spend(cost);
  return std::nullopt;
}

std::optional<Breach> Propagator::settle(Marks& marks, Level level, Work& work,
                                         std::span<const int> goal) const {
  for (bool changed = true; changed && !work.is_spent();) {
    if (!goal.empty() && marks.has_filled(goal)) break;
    const int filled_before = marks.filled_count;
    work.spend(model_.cell_count() / 12);
    if (const std::optional<Breach> breach = play_singles(marks, level)) return breach;
    changed = marks.filled_count != filled_before;
    if (changed) continue;
    if (const auto breach = play_ties(marks, top_of(level), work, changed)) return breach;
  }
  return std::nullopt;
}

}  // namespace tessera::sudoku::variants::deduction
