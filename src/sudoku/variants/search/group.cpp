#include "sudoku/variants/search/group.hpp"

#include <algorithm>

namespace tessera::sudoku::variants::search {

void Menu::add(Mask set, int value) {
  const std::uint64_t bit = std::uint64_t{1} << (sets_ & 63);
  const Picks pick = sets_++ < 64 ? Picks{bit, 0} : Picks{0, bit};
  for (const int digit : Members(set)) with_[digit] = with_[digit] | pick;
  below_[value + 1] = below_[value + 1] | pick;
  values_ |= only(value);
}

void Menu::finish() {
  for (int value = 0; value < most_values; ++value) {
    below_[value + 1] = below_[value + 1] | below_[value];
  }
  for (int part = 0; 5 * part < size_; ++part) {
    for (Mask digits = 1; digits < 32; ++digits) {
      meeting_[part][digits] =
          meeting_[part][without_first(digits)] | with_[5 * part + first(digits)];
    }
  }
}

Picks Menu::of_values(Mask values) const {
  Picks picks;
  for (auto edges = values ^ std::uint64_t{values} << 1; edges != 0; edges &= edges - 1) {
    picks = picks ^ below_[std::countr_zero(edges)];
  }
  return picks;
}

Mask Menu::digits_in(Picks picks, Mask among) const {
  Mask digits = 0;
  for (int digit = 0; digit < size_; ++digit) digits |= Mask{(picks & with_[digit]).any()} << digit;
  return digits & among;
}

Mask Menu::values_in(Picks picks, Mask among) const {
  Mask values = 0;
  for (const int value : Members(among)) values |= Mask{(picks & of_value(value)).any()} << value;
  return values;
}

Group::Group(const Model& model, const Menu& menu, std::span<const int> cells, int variable)
    : menu_(&menu),
      peers_(model.peers.data()),
      variable_(variable),
      count_(static_cast<int>(cells.size())) {
  std::copy(cells.begin(), cells.end(), cells_.begin());
}

bool Group::propagate(Store& store, Reason reason) const {
  const Menu& menu = *menu_;
  const Picks listed = menu.of_values(store[variable_]);
  Picks alive = listed;
  Mask once = 0;
  Mask twice = 0;
  Mask placed = 0;
  for (int at = 0; at < count_; ++at) {
    const Mask digits = store[cells_[at]];
    alive = alive & menu.meeting(digits);
    twice |= once & digits;
    once |= digits;
    placed |= several(digits) ? 0 : digits;
  }
  alive = alive - menu.meeting((only(menu.size()) - 1) & ~once);
  if ((listed - alive).any() &&
      !store.keep_of_rest(variable_, menu.values_in(alive, store[variable_]), reason)) {
    return false;
  }
  if (once == placed) return true;

  Mask allowed = 0;
  Mask required = 0;
  for (int digit = 0; digit < menu.size(); ++digit) {
    allowed |= Mask{(alive & menu.with(digit)).any()} << digit;
    required |= Mask{!(alive - menu.with(digit)).any()} << digit;
  }
  const Mask lone = allowed & ~twice & ~placed;
  for (int at = 0; at < count_ && (lone != 0 || allowed != once); ++at) {
    const Mask digits = store[cells_[at]];
    const Mask own = digits & lone;
    // A set with a digit that only this cell has leaves the cell no other.
    const Mask kept = own == 0 ? allowed : own | menu.digits_in(alive - menu.meeting(own), digits);
    if (!store.keep_of_rest(cells_[at], kept, reason)) return false;
  }
  return point(store, required & twice & ~placed, reason);
}

/// A digit that the group must hold is in no cell that sees all of its places.
bool Group::point(Store& store, Mask required, Reason reason) const {
  reason.detail = 1;
  bool holds = true;
  for (const int digit : Members(required)) {
    Mask places = 0;
    for (int at = 0; at < count_; ++at) places |= (store[cells_[at]] >> digit & 1) << at;
    if (places == 0) continue;
    CellSet seeing = peers_[cells_[first(places)]];
    for (const int at : Members(without_first(places))) seeing = seeing & peers_[cells_[at]];
    seeing.each([&](int cell) { holds = holds && store.keep(cell, ~only(digit), reason); });
  }
  return holds;
}

/// Gathers the losses that rule out sets of the menu.
class Group::Argument {
 public:
  Argument(const Group& group, const Store& store, int time)
      : group_(group), menu_(*group.menu_), values_(store.at(group.variable_, time)) {
    for (int at = 0; at < group.count_; ++at) digits_[at] = store.at(group.cells_[at], time);
  }

  /// If `taken` is a digit, the cell `holder` is supposed to have it.
  void rule_out(Picks sets, int holder = -1, Mask taken = 0) {
    const Picks unlisted = sets - menu_.of_values(values_);
    if (unlisted.any()) lost_values_ |= menu_.values_in(unlisted, menu_.values() & ~values_);
    sets = sets - unlisted;
    Mask present = taken;
    for (int at = 0; at < group_.count_ && sets.any(); ++at) {
      if (at == holder) continue;
      present |= digits_[at];
      const Picks missed = sets - menu_.meeting(digits_[at] & ~taken);
      if (missed.any()) lost_digits_[at] |= menu_.digits_in(missed, ~taken);
      sets = sets - missed;
    }
    for (Mask absent = ~present; sets.any(); absent = without_first(absent)) {
      assert(first(absent) < menu_.size());
      if (!(sets & menu_.with(first(absent))).any()) continue;
      sets = sets - menu_.with(first(absent));
      for (int at = 0; at < group_.count_; ++at) {
        if (at != holder) lost_digits_[at] |= only(first(absent));
      }
    }
  }

  void add_lost(int at, Mask digits) { lost_digits_[at] |= digits; }

  void write(Literals& answer) const {
    if (lost_values_ != 0) answer.push_back({group_.variable_, lost_values_});
    for (int at = 0; at < group_.count_; ++at) {
      if (lost_digits_[at] != 0) answer.push_back({group_.cells_[at], lost_digits_[at]});
    }
  }

 private:
  const Group& group_;
  const Menu& menu_;
  Mask values_;
  Mask lost_values_ = 0;
  std::array<Mask, largest_size> digits_{};
  std::array<Mask, largest_size> lost_digits_{};
};

void Group::explain(const Store& store, const Question& question, Literals& answer) const {
  Argument argument(*this, store, question.time);
  if (question.variable == variable_) {
    argument.rule_out(menu_->of_values(question.values));
  } else if (question.reason.detail == 0) {
    const auto holder = std::find(cells_.begin(), cells_.end(), question.variable) - cells_.begin();
    for (const int digit : Members(question.values)) {
      argument.rule_out(menu_->with(digit), static_cast<int>(holder), only(digit));
    }
  } else {
    argument.rule_out(menu_->all() - menu_->with(first(question.values)));
    for (int at = 0; at < count_; ++at) {
      if (!peers_[question.variable].has(cells_[at])) argument.add_lost(at, question.values);
    }
  }
  argument.write(answer);
}

}  // namespace tessera::sudoku::variants::search
