#include "sudoku/variants/search/analysis.hpp"

#include <algorithm>
#include <utility>

namespace tessera::sudoku::variants::search {

const Lesson& Analysis::study_conflict(int floor) {
  marks_.assign(store_.variables(), {});
  involved_.clear();
  lesson_.clause.clear();
  lesson_.level = store_.level();
  if (lesson_.level <= floor) return lesson_;

  const Change& conflict = store_.conflict();
  const Mask root = store_.root(conflict.variable);
  marks_[conflict.variable] = {root, 0, root};
  involved_.push_back({conflict.variable, 0});
  ask(conflict, store_.time(), root & ~conflict.kept);
  trace_to_one_variable(floor);
  for (Literal& literal : involved_) literal.values = marks_[literal.variable].met;
  if (lesson_.level > floor) write_clause();
  return lesson_;
}

/// Puts the reasons for the loss of these values in their place.
void Analysis::ask(const Change& change, int time, Mask values) {
  Marks& own = marks_[change.variable];
  open_ -= (own.needed & own.recent) != 0 ? 1 : 0;
  own.needed &= ~values;
  open_ += (own.needed & own.recent) != 0 ? 1 : 0;
  answer_.clear();
  network_.explain({change.variable, values, time, change.reason}, answer_);
  if (change.reason.cause == Cause::clause) network_.clauses().note_use(change.reason);
  for (const auto [variable, lost] : answer_) {
    const Mask needed = lost & store_.root(variable);
    assert((needed & store_.at(variable, time)) == 0);
    if (needed == 0) continue;
    Marks& marks = marks_[variable];
    if (marks.met == 0) involved_.push_back({variable, 0});
    open_ += int{(marks.needed & marks.recent) == 0} & int{(needed & marks.recent) != 0};
    marks.needed |= needed;
    marks.met |= needed;
  }
}

void Analysis::trace_to_one_variable(int floor) {
  open_ = 0;
  for (int index = store_.time() - 1;; --index) {
    if (index < 0 || store_.change(index).level == 0) {
      lesson_.level = 0;
      return;
    }
    const Change& change = store_.change(index);
    const Mask needed = marks_[change.variable].needed;
    if ((needed & change.lost()) == 0) continue;
    if (open_ == 0) {
      // This is the first step, or else the reasons have shown that an earlier level was enough.
      lesson_.level = change.level;
      if (change.level <= floor) return;
      for (int at = store_.start_of(change.level); at <= index; ++at) {
        Marks& marks = marks_[store_.change(at).variable];
        const Mask lost = store_.change(at).lost();
        open_ += int{(marks.needed & marks.recent) == 0} & int{(marks.needed & lost) != 0};
        marks.recent |= lost;
      }
    }
    if (open_ == 1) {
      turning_ = change.variable;
      return;
    }
    ask(change, index, needed & ~change.kept);
  }
}

/// A loss need not be in the clause if its reasons are.
void Analysis::drop_implied_losses(int variable) {
  Marks& marks = marks_[variable];
  for (int index = store_.latest(variable); index >= 0; index = store_.change(index).previous) {
    const Change& change = store_.change(index);
    const Mask values = marks.needed & change.lost();
    if (values == 0 || change.reason.cause == Cause::choice) continue;
    if (static_cast<int>(change.reason.cause) > 4) continue;
    answer_.clear();
    network_.explain({variable, values, index, change.reason}, answer_);
    const auto is_there = [&](Literal literal) {
      return within(literal.values & store_.root(literal.variable),
                    marks_[literal.variable].recent);
    };
    if (std::all_of(answer_.begin(), answer_.end(), is_there)) marks.needed &= ~values;
  }
}

int Analysis::newest_needed(int variable) const {
  int index = store_.latest(variable);
  while ((store_.change(index).lost() & marks_[variable].needed) == 0) {
    index = store_.change(index).previous;
  }
  return index;
}

void Analysis::write_clause() {
  // From here on `recent` holds what was needed before any loss was dropped.
  for (Marks& marks : marks_) marks.recent = marks.needed;
  Literals& clause = lesson_.clause;
  clause.push_back({turning_, marks_[turning_].needed});
  lesson_.jump_level = 0;
  lesson_.glue = 1;
  levels_.assign(lesson_.level, 0);
  for (const Literal& literal : involved_) {
    const int variable = literal.variable;
    if (variable == turning_ || marks_[variable].needed == 0) continue;
    drop_implied_losses(variable);
    if (marks_[variable].needed == 0) continue;
    clause.push_back({variable, marks_[variable].needed});
    const int level = store_.change(newest_needed(variable)).level;
    lesson_.glue += 1 - std::exchange(levels_[level], 1);
    if (level <= lesson_.jump_level) continue;
    lesson_.jump_level = level;
    std::swap(clause[1], clause.back());
  }
}

}  // namespace tessera::sudoku::variants::search
