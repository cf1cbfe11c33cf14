// What each kind of tie rules out, and its place on the scale.

#include <algorithm>

#include "sudoku/deduction/small_sum.hpp"
#include "sudoku/deduction/ties.hpp"
#include "sudoku/rules/rule.hpp"
#include "sudoku/variants/digit_sets.hpp"

namespace tessera::sudoku::variants::deduction {
namespace {

constexpr int last_cell_rating = 11;

}  // namespace

Look::Look(const Model& model, const Tie& tie, std::span<const int> cells, const Marks& marks)
    : model_(model), tie_(tie), cells_(cells), marks_(marks), left_(tie.total) {
  for (int at = 0; at < tie.count; ++at) {
    const int cell = cells[at];
    if (const Mask digit = marks.filled[cell]; digit != 0) {
      placed_ |= digit;
      left_ -= at < tie.added ? first(digit) + 1 : -first(digit) - 1;
      continue;
    }
    if (empty_ < largest_size) {
      empty_cells_[empty_] = cell;
      digits_[empty_] = marks.open[cell];
    }
    ++empty_;
    empty_added_ += at < tie.added ? 1 : 0;
  }
}

template <class Visit>
void Look::each_set(Visit visit) const {
  if (tie_.constraint->form == Form::cage) {
    for (const Mask set : digit_sets(model_.size, empty_, left_)) {
      if ((set & placed_) == 0) visit(set);
    }
    return;
  }
  for (int low = 0; low + tie_.count <= model_.size; ++low) {
    const Mask set = from_to(low, low + tie_.count - 1);
    if (within(placed_, set)) visit(set & ~placed_);
  }
}

template <class Visit>
void Look::each_fitting_set(Visit visit) const {
  each_set([&](Mask set) {
    if (may_hold(std::span(digits_).first(empty_), set)) visit(set);
  });
}

bool Look::has_sets() const {
  return tie_.constraint->form == Form::cage || tie_.constraint->form == Form::run;
}

bool Look::has_one_set() const {
  int sets = 0;
  each_set([&](Mask) { ++sets; });
  return sets <= 1;
}

int Look::rating() const {
  switch (tie_.method) {
    case Tie::Method::combinations:
      if (empty_ <= 1) return last_cell_rating;
      if (has_one_set()) return 14;
      return empty_ == 2 ? 15 : empty_ == 3 ? 20 : 22;
    case Tie::Method::seating:
      return 31;
    case Tie::Method::lock:
      return has_sets() ? 24 : 30;
    case Tie::Method::sum:
      if (empty_ > most_terms) return no_rating;
      return std::array{last_cell_rating, last_cell_rating, 15, 25, 35}[empty_];
    case Tie::Method::narrow:
      return rating_of_constraint();
    default:
      return rating_of_45();
  }
}

int Look::rating_of_constraint() const {
  if (tie_.kind == RuleKind::sandwich) {
    const int crusts = size_of(placed_ & (only(0) | only(model_.size - 1)));
    return std::array{27, 22, 15}[crusts];
  }
  // The last cell of a sum is easier still.
  if (empty_ <= 1) return 13;
  if (tie_.kind == RuleKind::thermometer || tie_.kind == RuleKind::slow_thermometer) return 14;
  if (type_of(tie_.kind).layout == Layout::grid) return 27;
  return tie_.constraint->form == Form::custom && empty_ > 4 ? 27 : 18;
}

int Look::rating_of_45() const {
  if (empty_ > most_terms) return no_rating;
  const bool is_mixed = empty_added_ > 0 && empty_added_ < empty_;
  if (is_mixed) return std::array{0, 0, 35, 46, 55}[empty_];
  return std::array{15, 15, 23, 33, 43}[empty_] + (tie_.area.first == tie_.area.last ? 0 : 2);
}

std::vector<Mask> Look::fitting_sets() const {
  std::vector<Mask> sets;
  each_fitting_set([&](Mask set) { sets.push_back(set); });
  return sets;
}

Mask Look::needed_digits() const {
  Mask needed = 0;
  for (int at = 0; at < empty_; ++at) needed |= digits_[at];
  if (has_sets()) {
    each_fitting_set([&](Mask set) { needed &= set; });
    return needed;
  }
  for (const int digit : Members(needed)) {
    std::array<Mask, largest_size> without;
    for (int at = 0; at < tie_.count; ++at) {
      without[at] = marks_.filled[cells_[at]] | (marks_.open[cells_[at]] & ~only(digit));
    }
    if (narrow(model_, *tie_.constraint, std::span(without).first(tie_.count))) {
      needed &= ~only(digit);
    }
  }
  return needed;
}

bool Look::keep_sets() {
  Mask possible = 0;
  bool fits = false;
  each_fitting_set([&](Mask set) {
    possible |= set;
    fits = true;
  });
  for (int at = 0; at < empty_; ++at) digits_[at] &= possible;
  return fits;
}

bool Look::keep_sums() {
  return keep_terms(model_, std::span(empty_cells_).first(empty_), empty_added_, left_,
                    std::span(digits_).first(empty_));
}

Look::Outcome Look::narrow_all(Marks& marks) const {
  std::array<Mask, most_cells> digits;
  for (int at = 0; at < tie_.count; ++at) digits[at] = marks.digits(cells_[at]);
  if (!narrow(model_, *tie_.constraint, std::span(digits).first(tie_.count)))
    return Outcome::broken;
  Mask lost = 0;
  for (int at = 0; at < tie_.count; ++at) {
    lost |= marks.open[cells_[at]] & ~digits[at];
    marks.open[cells_[at]] &= digits[at];
  }
  return lost != 0 ? Outcome::changed : Outcome::idle;
}

Look::Outcome Look::apply(const Peers& peers, Marks& marks) {
  using enum Tie::Method;
  if (tie_.method == narrow || tie_.method == seating) return narrow_all(marks);
  bool changed = false;
  if (tie_.method == lock) {
    for (const int digit : Members(needed_digits())) {
      changed |= peers.strike_seeing(marks, std::span(empty_cells_).first(empty_), only(digit));
    }
    return changed ? Outcome::changed : Outcome::idle;
  }
  const bool by_sets =
      tie_.method == combinations && (empty_ > 3 || tie_.constraint->form == Form::run);
  if (!(by_sets ? keep_sets() : keep_sums())) return Outcome::broken;
  if (empty_ == 1 && !by_sets) {
    peers.place(marks, empty_cells_[0], digits_[0]);
    return Outcome::changed;
  }
  for (int at = 0; at < empty_; ++at) {
    changed |= marks.open[empty_cells_[at]] != digits_[at];
    marks.open[empty_cells_[at]] = static_cast<std::uint16_t>(digits_[at]);
  }
  return changed ? Outcome::changed : Outcome::idle;
}

}  // namespace tessera::sudoku::variants::deduction
