#pragma once

#include <cstdint>
#include <vector>

#include "sudoku/mask.hpp"

// The search works on variables with up to 32 values each: the cells, and after them such things as
// a cage's combination. Whatever takes values away can say later which earlier losses it rested on.

namespace tessera::sudoku::variants::search {

/// In a clause: the variable has one of the values. In an explanation: it has lost them all.
struct Literal {
  int variable;
  Mask values;
};

using Literals = std::vector<Literal>;

enum class Cause : std::uint8_t { choice, peer, link, clause, house, group, linear, custom };

struct Reason {
  Cause cause = Cause::choice;
  std::uint8_t detail = 0;
  int index = 0;
};

struct Change {
  int variable;
  Mask before;
  Mask kept;     ///< The reason rules out every other value, whether or not it was still there.
  int previous;  ///< The variable's last change before this one, or -1.
  int level;
  Reason reason;

  [[nodiscard]] Mask lost() const { return before & ~kept; }
};

/// The values that each variable has left, and the changes that led there.
class Store {
 public:
  /// Only while no choice is made.
  int add_variable(Mask values) {
    values_.push_back(values);
    roots_.push_back(values);
    latest_.push_back(-1);
    trail_.resize(trail_.size() + size_of(values));
    return variables() - 1;
  }

  [[nodiscard]] int variables() const { return static_cast<int>(values_.size()); }
  [[nodiscard]] Mask operator[](int variable) const { return values_[variable]; }
  /// What it had before the first choice.
  [[nodiscard]] Mask root(int variable) const { return roots_[variable]; }
  /// What it had when there were `time` changes.
  [[nodiscard]] Mask at(int variable, int time) const {
    Mask values = values_[variable];
    for (int index = latest_[variable]; index >= time; index = trail_[index].previous) {
      values = trail_[index].before;
    }
    return values;
  }

  [[nodiscard]] int time() const { return time_; }
  [[nodiscard]] int level() const { return level_; }
  [[nodiscard]] int start_of(int level) const { return level == 0 ? 0 : starts_[level - 1]; }
  [[nodiscard]] int latest(int variable) const { return latest_[variable]; }
  [[nodiscard]] const Change& change(int index) const { return trail_[index]; }
  /// The change that would have left its variable no value.
  [[nodiscard]] const Change& conflict() const { return conflict_; }

  /// False on a conflict.
  bool keep(int variable, Mask kept, Reason reason) {
    const Mask before = values_[variable];
    if (within(before, kept)) return true;
    const Change made{variable, before, kept, latest_[variable], level_, reason};
    if ((before & kept) == 0) {
      conflict_ = made;
      return false;
    }
    values_[variable] = before & kept;
    latest_[variable] = time_;
    trail_[time_++] = made;
    return true;
  }

  /// As `keep`, for a reason that only speaks of the values that are left.
  bool keep_of_rest(int variable, Mask kept, Reason reason) {
    return keep(variable, kept | ~values_[variable], reason);
  }

  void choose(int variable, Mask kept) {
    if (level_ == 0) roots_ = values_;
    starts_.push_back(time_);
    ++level_;
    keep(variable, kept, {});
  }

  void go_back(int level) {
    if (level >= level_) return;
    undo(starts_[level]);
    starts_.resize(level);
    level_ = level;
  }

  void reset() {
    go_back(0);
    undo(0);
  }

 private:
  void undo(int time) {
    for (int index = time_; index-- > time;) {
      values_[trail_[index].variable] = trail_[index].before;
      latest_[trail_[index].variable] = trail_[index].previous;
    }
    time_ = time;
  }

  std::vector<Mask> values_;
  std::vector<Mask> roots_;
  std::vector<int> latest_;
  std::vector<Change> trail_;
  std::vector<int> starts_;
  int time_ = 0;
  int level_ = 0;
  Change conflict_{};
};

/// Asks why a variable could not have some values when the store had `time` changes.
struct Question {
  int variable;
  Mask values;
  int time;
  Reason reason;
};

}  // namespace tessera::sudoku::variants::search
