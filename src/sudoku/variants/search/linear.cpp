#include "sudoku/variants/search/linear.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "sudoku/variants/digit_sets.hpp"

namespace tessera::sudoku::variants::search {
namespace {

constexpr std::size_t most_exact_parts = 12;

int floor_of(int dividend, int divisor) {
  if (divisor == 1) return dividend;
  return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

}  // namespace

int Linear::Part::least(Mask values) const {
  return std::min(of(first(values)), of(last(values)));
}

int Linear::Part::most(Mask values) const {
  return std::max(of(first(values)), of(last(values)));
}

Mask Linear::Part::at_most(int bound) const {
  return weight > 0 ? from_to(0, floor_of(bound - base, weight))
                    : from_to(-floor_of(bound - base, -weight), 31);
}

std::uint64_t Linear::Part::added_to(std::uint64_t sums, Mask values) const {
  std::uint64_t result = 0;
  for (const int value : Members(values)) result |= of(value) < 64 ? sums << of(value) : 0;
  return result;
}

std::uint64_t Linear::Part::taken_from(std::uint64_t sums, Mask values) const {
  std::uint64_t result = 0;
  for (const int value : Members(values)) result |= of(value) < 64 ? sums >> of(value) : 0;
  return result;
}

Linear::Linear(std::vector<Term> terms, int total) {
  int span = 0;
  int above_least = total;
  for (const Term& term : terms) {
    span += std::abs(term.weight) * term.highest;
    above_least -= std::min(0, term.weight) * term.highest;
  }
  // Counted from its nearer end, the total is more likely to fit a word.
  const int sign = 2 * above_least <= span ? 1 : -1;
  total_ = sign > 0 ? above_least : span - above_least;
  parts_.reserve(terms.size());
  for (const Term& term : terms) {
    const int weight = sign * term.weight;
    parts_.push_back({term.variable, weight, -std::min(0, weight) * term.highest});
  }
  fits_a_word_ = total_ >= 0 && total_ < 64 && parts_.size() <= most_exact_parts;
}

bool Linear::propagate(Store& store, Reason reason) const {
  int room_up = total_;
  int room_down = -total_;
  int widest = 0;
  int open = 0;
  Mask holes = 0;
  for (const Part& part : parts_) {
    const Mask values = store[part.variable];
    const int least = part.least(values);
    const int most = part.most(values);
    room_up -= least;
    room_down += most;
    widest = std::max(widest, most - least);
    open += most > least ? 1 : 0;
    holes |= ((values | (values - 1)) + 1) & values;
  }
  if (widest > std::min(room_up, room_down)) {
    for (const Part& part : parts_) {
      const Mask values = store[part.variable];
      const Mask kept =
          part.at_most(part.least(values) + room_up) & part.at_least(part.most(values) - room_down);
      if (!store.keep(part.variable, kept, reason)) return false;
    }
    return true;  // It has changed a variable of its own, so it is run again.
  }
  if (open > 3 || open < 2 || holes == 0 || !fits_a_word_) return true;
  reason.detail = 1;
  return keep_reachable(store, reason);
}

bool Linear::keep_reachable(Store& store, Reason reason) const {
  std::array<std::uint64_t, most_exact_parts> earlier{1};
  for (std::size_t at = 1; at < parts_.size(); ++at) {
    earlier[at] = parts_[at - 1].added_to(earlier[at - 1], store[parts_[at - 1].variable]);
  }
  std::uint64_t wanted = std::uint64_t{1} << total_;
  for (std::size_t at = parts_.size(); at-- > 0;) {
    const Part& part = parts_[at];
    Mask kept = 0;
    std::uint64_t wanted_earlier = 0;
    for (const int value : Members(store[part.variable])) {
      const std::uint64_t rest = part.of(value) < 64 ? wanted >> part.of(value) : 0;
      kept |= Mask{(rest & earlier[at]) != 0} << value;
      wanted_earlier |= rest;
    }
    if (!store.keep_of_rest(part.variable, kept, reason)) return false;
    wanted = wanted_earlier;
  }
  return true;
}

void Linear::explain(const Store& store, const Question& question, Literals& answer) const {
  const Part* asked = parts_.data();
  while (asked->variable != question.variable) ++asked;
  if (question.reason.detail != 0) return explain_gap(store, question, *asked, answer);
  int least = 0;
  int most = 0;
  for (const Part& part : parts_) {
    if (&part == asked) continue;
    const Mask values = store.at(part.variable, question.time);
    least += part.least(values);
    most += part.most(values);
  }
  const Mask too_large = question.values & ~asked->at_most(total_ - least);
  const Mask too_small = question.values & ~too_large;
  if (too_large != 0) {
    explain_bound(store, question, 1, least + asked->least(too_large) - total_, answer);
  }
  if (too_small != 0) {
    explain_bound(store, question, -1, total_ - most - asked->most(too_small), answer);
  }
}

/// The other parts overshoot (`sign` 1) or fall short (-1) by `excess`. All of that but 1 is spent
/// on weaker bounds, which makes for a clause that holds more often.
void Linear::explain_bound(const Store& store, const Question& question, int sign, int excess,
                           Literals& answer) const {
  assert(excess > 0);
  int spare = excess - 1;
  const std::size_t start = answer.size();
  const Part* latest = nullptr;
  int latest_bound = 0;
  for (const Part& part : parts_) {
    if (part.variable == question.variable) continue;
    const Mask values = store.at(part.variable, question.time);
    const Mask root = store.root(part.variable);
    const int bound = sign > 0 ? part.least(values) : part.most(values);
    const int gained = sign * (bound - (sign > 0 ? part.least(root) : part.most(root)));
    if (gained <= spare) {
      spare -= gained;
      continue;
    }
    answer.push_back({part.variable, sign > 0 ? part.at_most(bound - 1) : ~part.at_most(bound)});
    latest = &part;
    latest_bound = bound;
  }
  if (answer.size() == start) return;
  answer.back().values =
      sign > 0 ? latest->at_most(latest_bound - 1 - spare) : ~latest->at_most(latest_bound + spare);
}

/// Gives each part in turn all its lost values back, but those with which the total is reached.
void Linear::explain_gap(const Store& store, const Question& question, const Part& asked,
                         Literals& answer) const {
  std::array<std::uint64_t, most_exact_parts> wanted{};
  std::uint64_t later = std::uint64_t{1} << total_;
  for (std::size_t at = parts_.size(); at-- > 0;) {
    if (&parts_[at] == &asked) continue;
    wanted[at] = later;
    later = parts_[at].taken_from(later, store.at(parts_[at].variable, question.time));
  }
  std::uint64_t sums = asked.added_to(1, question.values);
  assert((sums & later) == 0);
  for (std::size_t at = 0; at < parts_.size(); ++at) {
    const Part& part = parts_[at];
    if (&part == &asked) continue;
    Mask needed = 0;
    std::uint64_t next = 0;
    for (const int value : Members(store.root(part.variable))) {
      const std::uint64_t moved = part.of(value) < 64 ? sums << part.of(value) : 0;
      const bool reaches = (moved & wanted[at]) != 0;
      needed |= Mask{reaches} << value;
      next |= reaches ? 0 : moved;
    }
    if (needed != 0) answer.push_back({part.variable, needed});
    sums = next;
  }
}

}  // namespace tessera::sudoku::variants::search
