// A tie as a step: its name, and its reason in words.

#include <algorithm>

#include <fmt/core.h>

#include "sudoku/deduction/scene.hpp"
#include "sudoku/rules/rule.hpp"
#include "sudoku/techniques/wording.hpp"
#include "sudoku/variants/digit_sets.hpp"

namespace tessera::sudoku::variants::deduction {
namespace {

using techniques::cell_name;
using techniques::cell_names;

constexpr std::size_t most_sets_named = 5;

std::string_view technique_of(const Tie& tie, int empty_cells) {
  if (tie.constraint == nullptr) return "rule of 45";
  if (tie.method == Tie::Method::lock) return "locked digit";
  if (tie.method == Tie::Method::sum) return empty_cells == 1 ? "last cell" : "sum combinations";
  if (tie.constraint->form == Form::cage) {
    return empty_cells == 1 ? "last cell" : "cage combinations";
  }
  if (tie.constraint->form == Form::sum) {
    return tie.kind == RuleKind::arrow ? "arrow bounds" : "sum bounds";
  }
  if (tie.kind == RuleKind::thermometer || tie.kind == RuleKind::slow_thermometer) {
    return "thermometer bounds";
  }
  return type_of(tie.kind).noun;
}

std::string clause_of_45(const Scene& scene, const Tie& tie) {
  const std::span<const int> cells = scene.propagator.ties().cells(tie);
  std::vector<int> added(cells.begin(), cells.begin() + tie.added);
  std::vector<int> subtracted(cells.begin() + tie.added, cells.end());
  std::sort(added.begin(), added.end());
  std::sort(subtracted.begin(), subtracted.end());
  const int size = scene.puzzle.size;
  const auto [first, last] = tie.area;
  const int houses = first >= 2 * size && first != last ? 2 : last - first + 1;
  const int whole = houses * least_total(size);
  const std::string start = fmt::format("{} {} up to {} and the cages", scene.area_name(tie.area),
                                        houses == 1 ? "adds" : "add", whole);
  const std::string names = cell_names(scene.houses, added);
  if (tie.method == Tie::Method::innies) {
    return fmt::format("{} inside to {}, which leaves {} for {}", start, whole - tie.total,
                       tie.total, names);
  }
  if (tie.method == Tie::Method::outies) {
    return fmt::format("{} that reach in to {}, which leaves {} for {} outside", start,
                       whole + tie.total, tie.total, names);
  }
  const std::string gap =
      tie.total == 0 ? "as much"
                     : fmt::format("{} {}", std::abs(tie.total), tie.total > 0 ? "more" : "less");
  return fmt::format("{} that lie mostly inside to {}, which puts {} in {} {} in {}", start,
                     whole - tie.total, gap, names, tie.total == 0 ? "as" : "than",
                     cell_names(scene.houses, subtracted));
}

std::string sets_clause(const Tie& tie, const Look& look) {
  const std::vector<Mask> sets = look.fitting_sets();
  const char* where = look.empty_cells() == tie.count ? "it" : "its empty cells";
  if (sets.size() > most_sets_named) {
    return fmt::format(", and {} combinations fit {}", sets.size(), where);
  }
  std::vector<std::string> names;
  names.reserve(sets.size());
  for (const Mask set : sets) {
    names.push_back(set_name(set, tie.constraint->form == Form::cage ? "+" : "-"));
  }
  return fmt::format(", and only {} can fill {}", techniques::listed(names, "or"), where);
}

/// What the tie's cells already hold, where that is the whole reason.
std::string filled_clause(const Scene& scene, std::span<const int> cells, const Marks& marks) {
  std::vector<std::string> facts;
  for (const int cell : cells) {
    if (marks.filled[cell] == 0) continue;
    facts.push_back(cell_name(scene.houses, cell) + " is " + set_name(marks.filled[cell], ""));
  }
  return facts.empty() || facts.size() > 3 ? "" : ", and " + techniques::listed(facts);
}

std::string clause_of(const Scene& scene, const Tie& tie, const Marks& marks, Mask removed_digits,
                      bool is_alone) {
  const std::span<const int> cells = scene.propagator.ties().cells(tie);
  const Look look = scene.propagator.look(tie, marks);
  if (tie.constraint == nullptr) {
    return clause_of_45(scene, tie) + filled_clause(scene, cells, marks);
  }
  const Rule& rule = scene.puzzle.rules[tie.constraint->rule];
  std::string reason = reason_of(scene.puzzle, rule);
  if (tie.method == Tie::Method::lock) {
    std::vector<int> holders(cells.begin(), cells.end());
    std::erase_if(holders, [&](int cell) { return (marks.open[cell] & removed_digits) == 0; });
    return fmt::format("{}, which needs {} in {}", reason, techniques::digit_names(removed_digits),
                       cell_names(scene.houses, holders, several(removed_digits) ? "and" : "or"));
  }
  if (tie.method == Tie::Method::combinations || tie.method == Tie::Method::seating) {
    if (look.empty_cells() > 1) return reason + sets_clause(tie, look);
  }
  const bool is_of_grid = type_of(rule.kind).layout == Layout::grid;
  if (look.empty_cells() == 1 && (is_alone || is_of_grid)) {
    return reason + filled_clause(scene, cells, marks);
  }
  if (!is_of_grid) return reason;
  return fmt::format("{}, as {} are", reason,
                     cell_names(scene.houses, {cells.begin(), cells.end()}));
}

/// Whether a person takes the two ties in one step: all of a line, or all around a filled cell.
bool go_together(const Ties& ties, const Tie& tie, const Tie& other, const Marks& marks) {
  if (tie.method != Tie::Method::narrow || other.method != Tie::Method::narrow ||
      tie.constraint->rule != other.constraint->rule) {
    return false;
  }
  if (type_of(tie.kind).layout != Layout::grid) return true;
  const std::span<const int> cells = ties.cells(tie);
  const std::span<const int> others = ties.cells(other);
  return std::any_of(cells.begin(), cells.end(), [&](int cell) {
    return marks.filled[cell] != 0 && std::count(others.begin(), others.end(), cell) > 0;
  });
}

/// `after` is `before` with the tie applied.
Move move_of(const Scene& scene, const Tie& tie, const Marks& before, Marks after) {
  const Propagator& propagator = scene.propagator;
  const Ties& ties = propagator.ties();
  const Look look = propagator.look(tie, before);
  CellSet cells(ties.cells(tie));
  for (bool changed = true; changed;) {
    changed = false;
    for (const Tie& other : ties.list) {
      if (!go_together(ties, tie, other, before)) continue;
      Look next = propagator.look(other, after);
      if (next.rating() > look.rating()) continue;
      cells = cells | CellSet(ties.cells(other));
      changed |= next.apply(propagator.peers(), after) == Look::Outcome::changed;
    }
  }
  Move move{technique_of(tie, look.empty_cells()), look.rating(), std::nullopt, {}, nullptr};
  if (after.filled_count > before.filled_count) {
    const int cell = after.order[before.filled_count];
    move.placed = {cell, first(after.filled[cell])};
  } else {
    move.removed = marks_lost(before.open, after.open);
    const int cell = move.removed.front().cell;
    if (cell == move.removed.back().cell && exactly_one(after.open[cell]) &&
        propagator.is_marked(cell) && tie.method != Tie::Method::lock) {
      move.placed = {cell, first(after.open[cell])};
      move.removed.clear();
    }
  }
  Mask removed_digits = 0;
  for (const Mark mark : move.removed) removed_digits |= only(mark.digit);
  Marks seen = before;
  seen.applied_at = {};
  move.reason = [&scene, &tie, seen = std::move(seen), removed_digits, cells](const Houses&) {
    return Grounds{clause_of(scene, tie, seen, removed_digits, cells.count() == tie.count),
                   cells.list(),
                   {},
                   true};
  };
  return move;
}

}  // namespace

std::optional<Move> easiest_tie(const Scene& scene, Marks& marks, int most) {
  const Propagator& propagator = scene.propagator;
  const std::vector<Tie>& ties = propagator.ties().list;
  const Tie* best = nullptr;
  Marks tried = marks;
  Marks after;
  for (std::size_t index = 0; index < ties.size(); ++index) {
    const int total = propagator.total_of(ties[index], marks);
    if (total == marks.applied_at[index]) continue;
    Look look = propagator.look(ties[index], tried);
    const int rating = look.rating();
    if (rating > most) continue;
    if (look.apply(propagator.peers(), tried) != Look::Outcome::changed) {
      marks.applied_at[index] = total;
      continue;
    }
    best = &ties[index];
    most = rating - 1;
    after = std::exchange(tried, marks);
  }
  if (best == nullptr) return std::nullopt;
  return move_of(scene, *best, marks, std::move(after));
}

}  // namespace tessera::sudoku::variants::deduction
