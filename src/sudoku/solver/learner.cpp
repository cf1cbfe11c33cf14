#include "sudoku/solver/learner.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
#include <cassert>
#include <utility>

#include "core/jobs.hpp"

namespace tessera::sudoku::solver {
namespace {

constexpr std::uint64_t restart_unit = 128;
constexpr std::uint64_t conflicts_between_forgettings = 4000;
/// With the halving in `forget`, this bounds the memory.
constexpr std::size_t most_clauses_kept = 50'000;
constexpr int deepest_implication = 40;

/// 1, 1, 2, 1, 1, 2, 4, ... for `index` from 1.
std::uint64_t luby(std::uint64_t index) {
  while (!std::has_single_bit(index + 1)) index -= std::bit_floor(index) - 1;
  return (index + 1) / 2;
}

}  // namespace

Literal Learner::add_variable(bool likely) {
  variables_.emplace_back().phase = likely;
  order_.add_variable();
  value_.resize(2 * variables_.size());
  implied_.resize(value_.size());
  watches_.resize(value_.size());
  return static_cast<Literal>(value_.size()) - 2;
}

void Learner::add_group(std::span<const Literal> members) {
  assert(!members.empty() && level() == 0);
  for (const Literal one : members) {
    for (const Literal other : members) {
      if (other != one) implied_[one].push_back(negation(other));
    }
  }
  if (members.size() > 1) {
    add_clause(members, 0);
  } else if (!holds(members[0])) {
    refuted_ |= value_[members[0]] < 0;
    assign(members[0], decided);
  }
}

Reply Learner::solve(std::span<const Literal> assumptions, std::uint64_t& budget,
                     const Control& control) {
  backtrack(0);
  while (!refuted_) {
    if (!propagate()) {
      refuted_ = level() == 0;
      if (refuted_) break;
      learn();
      if (budget == 0 || (conflicts_ % 64 == 0 && must_stop(control))) return Reply::stopped;
      --budget;
    } else if (conflicts_ >= next_restart_) {
      restart();
    } else if (level() < std::ssize(assumptions)) {
      const Literal assumed = assumptions[level()];
      if (value_[assumed] < 0) break;
      level_starts_.push_back(trail_.size());
      if (value_[assumed] == 0) assign(assumed, decided);
    } else if (!decide()) {
      return Reply::yes;
    }
  }
  return Reply::no;
}

Learner::Clause Learner::add_clause(std::span<const Literal> members, int glue) {
  if (members.size() == 2) {
    implied_[negation(members[0])].push_back(members[1]);
    implied_[negation(members[1])].push_back(members[0]);
    return ~negation(members[1]);
  }
  const auto clause = static_cast<Clause>(clauses_.size());
  clauses_.push_back(static_cast<int>(members.size()));
  clauses_.push_back(glue);
  clauses_.insert(clauses_.end(), members.begin(), members.end());
  watches_[members[0]].push_back({clause, members[1]});
  watches_[members[1]].push_back({clause, members[0]});
  return clause;
}

void Learner::assign(Literal literal, Reason reason) {
  assert(value_[literal] == 0 || refuted_);
  value_[literal] = 1;
  value_[negation(literal)] = -1;
  variable(literal).level = level();
  variable(literal).reason = reason;
  trail_.push_back(literal);
}

void Learner::backtrack(int target) {
  if (level() <= target) return;
  for (; trail_.size() > level_starts_[target]; trail_.pop_back()) {
    const Literal literal = trail_.back();
    value_[literal] = value_[negation(literal)] = 0;
    variable(literal).phase = literal % 2 == 0;
    order_.restore(literal / 2);
  }
  level_starts_.resize(target);
  propagated_ = trail_.size();
}

/// False at a conflict, whose false literals are then in `conflict_`.
bool Learner::propagate() {
  for (std::size_t paired = propagated_; propagated_ < trail_.size();) {
    // Pairs go first: they are cheap, and make for short reasons.
    for (; paired < trail_.size(); ++paired) {
      const Literal literal = trail_[paired];
      for (const Literal other : implied_[literal]) {
        if (value_[other] > 0) continue;
        if (value_[other] < 0) {
          conflict_ = {negation(literal), other};
          return false;
        }
        assign(other, ~literal);
      }
    }
    if (!visit_watches(negation(trail_[propagated_++]))) return false;
  }
  return true;
}

/// A clause watches its first two literals, and needs no look until one of them is false.
bool Learner::visit_watches(Literal falsified) {
  std::vector<Watch>& watches = watches_[falsified];
  auto kept = watches.begin();
  auto next = watches.begin();
  bool sound = true;
  while (sound && next != watches.end()) {
    const Watch watch = *kept++ = *next++;
    if (value_[watch.blocker] > 0) continue;
    const std::span<Literal> members = literals(watch.clause);
    const Literal other = members[0] ^ members[1] ^ falsified;
    kept[-1].blocker = other;
    if (value_[other] > 0) continue;
    auto spare = members.begin() + 2;
    while (spare != members.end() && value_[*spare] < 0) ++spare;
    if (spare != members.end() && value_[*spare] > 0) {
      kept[-1].blocker = *spare;
    } else if (spare != members.end()) {
      members[0] = other;
      members[1] = std::exchange(*spare, falsified);
      watches_[members[1]].push_back(*--kept);
    } else if (value_[other] == 0) {
      assign(other, watch.clause);
    } else {
      conflict_.assign(members.begin(), members.end());
      sound = false;
    }
  }
  watches.erase(kept, next);
  return sound;
}

/// False when every variable has a value.
bool Learner::decide() {
  int chosen = order_.pop();
  while (chosen >= 0 && value_[2 * chosen] != 0) chosen = order_.pop();
  if (chosen < 0) return false;
  level_starts_.push_back(trail_.size());
  assign(2 * chosen + (variables_[chosen].phase ? 0 : 1), decided);
  return true;
}

/// The false literals that forced the value of a variable, and perhaps its own literal.
std::span<const Literal> Learner::causes(Literal literal, Literal& scratch) {
  const Reason reason = variable(literal).reason;
  if (reason >= 0) return literals(reason);
  scratch = negation(~reason);
  return {&scratch, 1};
}

/// Resolves the conflict until one literal of this level is left, which goes first in `learnt_`.
void Learner::analyse() {
  assert(level() > 0);
  learnt_ = {0};
  int unresolved = 0;
  Literal scratch = 0;
  std::span<const Literal> clause = conflict_;
  for (auto latest = trail_.end();; clause = causes(*latest, scratch)) {
    for (const Literal literal : clause) {
      Variable& cause = variable(literal);
      if (cause.seen || cause.level == 0) continue;
      cause.seen = true;
      marked_.push_back(literal);
      order_.bump(literal / 2);
      if (cause.level == level()) {
        ++unresolved;
      } else {
        learnt_.push_back(literal);
      }
    }
    while (!variable(*--latest).seen) continue;
    learnt_[0] = negation(*latest);
    if (--unresolved == 0) return;
  }
}

/// Whether a false literal is false because others of the learnt clause are.
bool Learner::is_implied(Literal literal, int depth) {
  Variable& subject = variable(literal);
  if (subject.level == 0 || (depth > 0 && subject.seen)) return true;
  if (subject.needed || subject.reason == decided || depth > deepest_implication) return false;
  Literal scratch = 0;
  const std::span<const Literal> others = causes(literal, scratch);
  const bool implied = std::all_of(others.begin(), others.end(), [&](Literal cause) {
    return cause / 2 == literal / 2 || is_implied(cause, depth + 1);
  });
  (implied ? subject.seen : subject.needed) = true;
  marked_.push_back(literal);
  return implied;
}

void Learner::learn() {
  ++conflicts_;
  analyse();
  learnt_.erase(std::remove_if(learnt_.begin() + 1, learnt_.end(),
                               [&](Literal literal) { return is_implied(literal, 0); }),
                learnt_.end());
  for (const Literal literal : marked_) variable(literal).seen = variable(literal).needed = false;
  marked_.clear();
  order_.decay();
  if (learnt_.size() == 1) {
    backtrack(0);
    return assign(learnt_[0], decided);
  }
  // The glue of a clause is the number of levels in it: the fewer, the more often it will serve.
  std::bitset<1024> levels;
  for (Literal& literal : std::span(learnt_).subspan(1)) {
    levels.set(variable(literal).level % levels.size());
    if (variable(literal).level > variable(learnt_[1]).level) std::swap(literal, learnt_[1]);
  }
  backtrack(variable(learnt_[1]).level);
  assign(learnt_[0], add_clause(learnt_, static_cast<int>(levels.count())));
}

void Learner::restart() {
  backtrack(0);
  next_restart_ = conflicts_ + restart_unit * luby(++restarts_);
  if (conflicts_ >= next_forgetting_) forget();
}

/// Drops the worse half of the learnt clauses, and what is settled for good from the others.
void Learner::forget() {
  next_forgetting_ = conflicts_ + conflicts_between_forgettings;
  std::vector<std::pair<int, Clause>> ranked;  // By glue, then the newest first.
  std::size_t given = 0;
  for (Clause clause = 0; clause < std::ssize(clauses_); clause += 2 + clauses_[clause]) {
    ranked.emplace_back(clauses_[clause + 1], -clause);
    given += clauses_[clause + 1] == 0 ? 1 : 0;
  }
  std::sort(ranked.begin(), ranked.end());
  ranked.resize(given + std::min((ranked.size() - given) / 2, most_clauses_kept));
  std::sort(ranked.begin(), ranked.end(),
            [](auto one, auto other) { return one.second > other.second; });

  const std::vector<int> old = std::exchange(clauses_, {});
  for (std::vector<Watch>& watches : watches_) watches.clear();
  for (const auto& [glue, negated] : ranked) {
    const std::span<const Literal> members(&old[2 - negated], old[-negated]);
    if (std::any_of(members.begin(), members.end(), [&](Literal one) { return holds(one); }))
      continue;
    learnt_.assign(members.begin(), members.end());
    std::erase_if(learnt_, [&](Literal literal) { return value_[literal] < 0; });
    add_clause(learnt_, glue);
  }
}

}  // namespace tessera::sudoku::solver
