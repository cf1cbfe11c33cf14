#include <algorithm>

#include "sudoku/variants/digit_sets.hpp"
#include "sudoku/variants/model.hpp"

namespace tessera::sudoku::variants {
namespace {

bool strike_placed(std::span<Mask> digits) {
  Mask placed = 0;
  for (const Mask set : digits) {
    if (several(set)) continue;
    if ((placed & set) != 0) return false;
    placed |= set;
  }
  for (Mask& set : digits) set &= several(set) ? ~placed : every_spot;
  return true;
}

/// Gives each cell a different digit of a set, by augmenting paths.
class Seating {
 public:
  Seating(std::span<const Mask> digits, Mask set) : digits_(digits), set_(set) { holder_.fill(-1); }

  bool seat_all() {
    for (int cell = 0; cell < std::ssize(digits_); ++cell) {
      Mask untried = set_;
      if (!seat(cell, untried)) return false;
    }
    return true;
  }

  /// After `seat_all`: a cell can take another's digit if a chain of such moves leads back.
  void add_possible(std::span<Mask> possible) const {
    std::array<Mask, largest_size> leads{};
    for (const int digit : Members(set_)) leads[digit] = digits_[holder_[digit]] & set_;
    for (const int via : Members(set_)) {
      for (const int digit : Members(set_)) leads[digit] |= has(leads[digit], via) ? leads[via] : 0;
    }
    for (const int digit : Members(set_)) {
      for (const int other : Members(digits_[holder_[digit]] & set_)) {
        if (has(leads[other], digit)) possible[holder_[digit]] |= only(other);
      }
    }
  }

 private:
  bool seat(int cell, Mask& untried) {
    while ((digits_[cell] & untried) != 0) {
      const int digit = first(digits_[cell] & untried);
      untried &= ~only(digit);
      if (holder_[digit] < 0 || seat(holder_[digit], untried)) {
        holder_[digit] = cell;
        return true;
      }
    }
    return false;
  }

  std::span<const Mask> digits_;
  Mask set_;
  std::array<int, largest_size> holder_;
};

template <typename Visit>
void each_combination(const Constraint& constraint, int size, Visit visit) {
  const int count = static_cast<int>(constraint.cells.size());
  if (constraint.form == Form::run) {
    for (int low = 0; low + count <= size; ++low) visit(from_to(low, low + count - 1));
  } else {
    for (const Mask set : digit_sets(size, count, constraint.total)) visit(set);
  }
}

void keep_combinations(const Constraint& constraint, int size, std::span<Mask> digits) {
  std::array<Mask, largest_size> possible{};
  each_combination(constraint, size, [&](Mask set) {
    Mask news = 0;
    for (std::size_t at = 0; at < digits.size(); ++at) news |= digits[at] & set & ~possible[at];
    if (news == 0 || !may_hold(digits, set)) return;
    Seating seating(digits, set);
    if (seating.seat_all()) seating.add_possible(possible);
  });
  std::copy_n(possible.begin(), digits.size(), digits.begin());
}

void keep_partners(const Constraint& constraint, bool differ, std::span<Mask> digits) {
  Mask firsts = 0;
  Mask seconds = 0;
  for (const int digit : Members(digits[0])) {
    const Mask partners = constraint.partners[digit] & digits[1] & ~(differ ? only(digit) : 0);
    firsts |= partners != 0 ? only(digit) : 0;
    seconds |= partners;
  }
  digits[0] = firsts;
  digits[1] = seconds;
}

struct Range {
  std::int64_t low = 0;
  std::int64_t high = 0;
};

/// What cells with different digits add up to, each digit being at least or at most its own bound.
Range range_of_distinct(std::span<const int> group, std::span<const Mask> digits) {
  Mask any = 0;
  for (const int at : group) any |= digits[at];
  Range range;
  Mask free_up = any | from_to(largest_size, 31);
  Mask free_down = any << largest_size | from_to(0, largest_size - 1);
  for (const int at : group) {
    const int low = first(free_up & from_to(first(digits[at]), 31));
    const int high = last(free_down & from_to(0, last(digits[at]) + largest_size));
    free_up &= ~only(low);
    free_down &= ~only(high);
    range.low += low + 1;
    range.high += high + 1 - largest_size;
  }
  return range;
}

/// Keeps the digits with which the sum's bounds take in its total. With two cells open it is exact.
bool keep_in_bounds(const Model& model, const Constraint& sum, std::span<Mask> digits) {
  const std::vector<std::vector<int>> groups = distinct_groups(model, sum.cells, sum.weights);
  const auto range_of = [&](const std::vector<int>& group) {
    const Range plain = range_of_distinct(group, digits);
    const int weight = sum.weights[group[0]];
    return weight > 0 ? Range{plain.low * weight, plain.high * weight}
                      : Range{plain.high * weight, plain.low * weight};
  };
  Range whole;
  for (const std::vector<int>& group : groups) {
    const Range part = range_of(group);
    whole = {whole.low + part.low, whole.high + part.high};
  }
  if (sum.total < whole.low || sum.total > whole.high) return false;
  std::vector<Mask> kept(digits.begin(), digits.end());
  for (const std::vector<int>& group : groups) {
    const Range part = range_of(group);
    for (const int at : group) {
      const Mask all = digits[at];
      for (const int digit : Members(several(all) ? all : 0)) {
        digits[at] = only(digit);
        const Range tried = range_of(group);
        if (sum.total < whole.low - part.low + tried.low ||
            sum.total > whole.high - part.high + tried.high) {
          kept[at] &= ~only(digit);
        }
      }
      digits[at] = all;
    }
  }
  std::copy(kept.begin(), kept.end(), digits.begin());
  return true;
}

void keep_last_two(const Model& model, const Constraint& sum, std::span<Mask> digits) {
  if (std::count_if(digits.begin(), digits.end(), several) != 2) return;
  std::array<int, 2> open{};
  int found = 0;
  std::int64_t left = sum.total;
  for (int at = 0; at < std::ssize(digits); ++at) {
    if (several(digits[at])) {
      open[found++] = at;
    } else {
      left -= std::int64_t{sum.weights[at]} * (first(digits[at]) + 1);
    }
  }
  const auto [a, b] = open;
  const bool differ = model.peers[sum.cells[a]].has(sum.cells[b]);
  std::array<Mask, 2> kept{};
  for (const int x : Members(digits[a])) {
    for (const int y : Members(digits[b] & ~(differ ? only(x) : 0))) {
      if (sum.weights[a] * (x + 1) + sum.weights[b] * (y + 1) != left) continue;
      kept = {kept[0] | only(x), kept[1] | only(y)};
    }
  }
  digits[a] = kept[0];
  digits[b] = kept[1];
}

bool has_empty(std::span<const Mask> digits) {
  return std::find(digits.begin(), digits.end(), 0) != digits.end();
}

}  // namespace

std::vector<std::vector<int>> distinct_groups(const Model& model, std::span<const int> cells,
                                              std::span<const int> weights) {
  std::vector<std::vector<int>> groups;
  CellSet left(cells);
  while (!left.empty()) {
    std::vector<int> best;
    std::vector<int> group;
    for (int seed = 0; seed < std::ssize(cells); ++seed) {
      group.clear();
      CellSet open = left;
      for (int at = seed; at < std::ssize(cells) && left.has(cells[seed]); ++at) {
        if (!open.has(cells[at]) || weights[at] != weights[seed]) continue;
        if (std::ssize(group) < model.size) group.push_back(at);
        open = open & model.peers[cells[at]];
      }
      if (group.size() > best.size()) best = group;
    }
    for (const int at : best) left.remove(cells[at]);
    groups.push_back(std::move(best));
  }
  return groups;
}

bool narrow(const Model& model, const Constraint& constraint, std::span<Mask> digits) {
  if (has_empty(digits)) return false;
  switch (constraint.form) {
    case Form::allowed:
      digits[0] &= constraint.digits;
      break;
    case Form::distinct:
      if (!strike_placed(digits)) return false;
      break;
    case Form::cage:
    case Form::run:
      keep_combinations(constraint, model.size, digits);
      break;
    case Form::sum:
      if (!keep_in_bounds(model, constraint, digits) || has_empty(digits)) return false;
      keep_last_two(model, constraint, digits);
      break;
    case Form::pair:
      keep_partners(constraint, model.peers[constraint.cells[0]].has(constraint.cells[1]), digits);
      break;
    case Form::custom:
      if (!constraint.narrow(constraint, model.size, digits)) return false;
      break;
  }
  return !has_empty(digits);
}

bool prune(const Model& model, const Constraint& constraint, std::span<Mask> candidates) {
  std::array<Mask, most_cells> digits;
  const std::size_t count = constraint.cells.size();
  for (std::size_t at = 0; at < count; ++at) digits[at] = candidates[constraint.cells[at]];
  if (!narrow(model, constraint, std::span(digits).first(count))) return false;
  for (std::size_t at = 0; at < count; ++at) candidates[constraint.cells[at]] = digits[at];
  return true;
}

bool prune_rule(const Model& model, int rule, std::span<Mask> candidates) {
  std::array<Mask, most_cells> before;
  do {
    std::copy(candidates.begin(), candidates.end(), before.begin());
    for (const Constraint& constraint : model.constraints_of(rule)) {
      if (!prune(model, constraint, candidates)) return false;
    }
  } while (!std::equal(candidates.begin(), candidates.end(), before.begin()));
  return true;
}

std::vector<Mask> combinations(const Constraint& constraint, int size) {
  std::vector<Mask> sets;
  each_combination(constraint, size, [&](Mask set) { sets.push_back(set); });
  return sets;
}

std::vector<Mask> combinations(const Constraint& constraint, int size,
                               std::span<const Mask> candidates) {
  std::vector<Mask> digits;
  digits.reserve(constraint.cells.size());
  for (const int cell : constraint.cells) digits.push_back(candidates[cell]);
  std::vector<Mask> sets;
  each_combination(constraint, size, [&](Mask set) {
    if (may_hold(digits, set) && Seating(digits, set).seat_all()) sets.push_back(set);
  });
  return sets;
}

}  // namespace tessera::sudoku::variants
