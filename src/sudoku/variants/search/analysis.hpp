#pragma once

#include <vector>

#include "sudoku/variants/search/network.hpp"

namespace tessera::sudoku::variants::search {

/// What a conflict teaches: the losses that led to it, of which one variable's are the newest.
struct Lesson {
  Literals clause;     ///< That variable first, and one from `jump_level` next.
  int level = 0;       ///< The conflict already follows from the choices up to this one.
  int jump_level = 0;  ///< From here on the clause forces its first literal.
  int glue = 0;
};

/// Traces conflicts back to their first unique implication point. A literal is a set of values, so
/// a clause can say "at least 5" or "not this combination" in one.
class Analysis {
 public:
  explicit Analysis(Network& network) : network_(network), store_(network.store()) {}

  /// If the lesson's level is `floor` or lower it has no clause.
  const Lesson& study_conflict(int floor);

  /// The variables that took part in the last conflict, each with the values that mattered.
  [[nodiscard]] const Literals& involved() const { return involved_; }

 private:
  struct Marks {
    Mask needed = 0;  ///< Losses that the clause has so far.
    Mask recent = 0;  ///< Losses at the level under study.
    Mask met = 0;
  };

  void ask(const Change& change, int time, Mask values);
  void trace_to_one_variable(int floor);
  void drop_implied_losses(int variable);
  [[nodiscard]] int newest_needed(int variable) const;
  void write_clause();

  Network& network_;
  const Store& store_;
  std::vector<Marks> marks_;
  Literals answer_;
  Literals involved_;
  Lesson lesson_;
  std::vector<int> levels_;
  int open_ = 0;  ///< The variables with losses that are both needed and recent.
  int turning_ = 0;
};

}  // namespace tessera::sudoku::variants::search
