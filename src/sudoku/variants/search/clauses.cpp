#include "sudoku/variants/search/clauses.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace tessera::sudoku::variants::search {

void Clauses::reset(int variables) {
  headers_.clear();
  free_.clear();
  literals_.clear();
  for (std::vector<Watch>& watches : watches_) watches.clear();
  grow(variables);
}

Reason Clauses::add(std::span<const Literal> literals, int glue) {
  if (free_.empty()) {
    free_.push_back(static_cast<int>(headers_.size()));
    headers_.emplace_back();
  }
  const int clause = free_.back();
  free_.pop_back();
  headers_[clause] = {static_cast<int>(literals_.size()), static_cast<int>(literals.size()), glue};
  literals_.insert(literals_.end(), literals.begin(), literals.end());
  watch(clause);
  return {Cause::clause, 0, clause};
}

void Clauses::watch(int clause) {
  const Header& header = headers_[clause];
  const Literal* literals = &literals_[header.start];
  for (int at = 0; at < std::min(2, header.size); ++at) {
    const Literal other = literals[header.size > 1 ? 1 - at : 0];
    watches_[literals[at].variable].push_back({literals[at].values, clause, other});
  }
}

bool Clauses::propagate(Store& store, int variable, Mask lost) {
  std::vector<Watch>& watches = watches_[variable];
  const Mask left = store[variable];
  Watch* end = watches.data() + watches.size();
  bool holds = true;
  for (Watch* watch = watches.data(); watch < end; ++watch) {
    // One branch in place of three that cannot be foreseen.
    const int is_due = int{(watch->values & left) == 0} & int{(watch->values & lost) != 0} &
                       int{!within(store[watch->blocker.variable], watch->blocker.values)};
    if (is_due == 0) continue;
    const Header& header = headers_[watch->clause];
    Literal* literals = &literals_[header.start];
    if (header.size > 1 && literals[0].variable == variable) std::swap(literals[0], literals[1]);
    const Literal other = watch->blocker = literals[0];
    if (within(store[other.variable], other.values)) continue;
    int next = 2;
    while (next < header.size && (store[literals[next].variable] & literals[next].values) == 0) {
      ++next;
    }
    if (next < header.size) {
      std::swap(literals[1], literals[next]);
      watches_[literals[1].variable].push_back({literals[1].values, watch->clause, other});
      *watch-- = *--end;
    } else if (!store.keep(other.variable, other.values, {Cause::clause, 0, watch->clause})) {
      holds = false;
      break;
    }
  }
  watches.resize(end - watches.data());
  return holds;
}

void Clauses::explain(const Question& question, Literals& answer) const {
  const Header& header = headers_[question.reason.index];
  for (const Literal literal : std::span(literals_).subspan(header.start, header.size)) {
    if (literal.variable != question.variable) answer.push_back(literal);
  }
}

void Clauses::thin_out(const Store& store) {
  std::vector<bool> is_reason(headers_.size());
  for (int index = store.level() > 0 ? store.start_of(1) : store.time(); index < store.time();
       ++index) {
    const Reason reason = store.change(index).reason;
    if (reason.cause == Cause::clause) is_reason[reason.index] = true;
  }
  std::vector<int> order;
  for (int clause = 0; clause < std::ssize(headers_); ++clause) {
    if (headers_[clause].size > 0 && headers_[clause].glue > 0 && !is_reason[clause]) {
      order.push_back(clause);
    }
  }
  const auto rank = [&](int clause) {
    const Header& header = headers_[clause];
    return std::tuple(header.glue + (header.used ? 0 : 4), header.size, clause);
  };
  std::sort(order.begin(), order.end(), [&](int a, int b) { return rank(a) < rank(b); });
  for (const int clause : std::span(order).subspan(order.size() / 2)) {
    headers_[clause].size = 0;
    free_.push_back(clause);
  }

  const Literals old = std::exchange(literals_, {});
  literals_.reserve(old.size());
  for (std::vector<Watch>& watches : watches_) watches.clear();
  for (int clause = 0; clause < std::ssize(headers_); ++clause) {
    Header& header = headers_[clause];
    if (header.size == 0) continue;
    const auto from = old.begin() + std::exchange(header.start, static_cast<int>(literals_.size()));
    literals_.insert(literals_.end(), from, from + header.size);
    header.used = false;
    watch(clause);
  }
}

}  // namespace tessera::sudoku::variants::search
