#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/solver/activity.hpp"
#include "tessera/control.hpp"

namespace tessera::sudoku::solver {

/// Twice a variable's number, plus one if it says that the variable is false.
using Literal = int;

constexpr Literal negation(Literal literal) {
  return literal ^ 1;
}

enum class Reply { no, yes, stopped };

/// A search that learns a clause from each conflict, over groups of which exactly one literal
/// holds. What it learns serves all later questions.
class Learner {
 public:
  /// The literal that says the new variable is true; `likely` is the value to try first.
  Literal add_variable(bool likely);

  /// Takes one literal or more, of different variables. Call it before the first `solve`.
  void add_group(std::span<const Literal> members);

  /// Whether all groups can hold together with the assumptions. Each conflict takes one from
  /// `budget`, and the search stops at 0.
  Reply solve(std::span<const Literal> assumptions, std::uint64_t& budget, const Control& control);

  /// In the solution, after a `yes`.
  [[nodiscard]] bool holds(Literal literal) const { return value_[literal] > 0; }

 private:
  /// An index into `clauses_`, where a clause is its size, its glue and then its literals.
  using Clause = int;
  /// Why a literal holds: a clause, or the complement of the one literal that implies it.
  using Reason = int;

  struct Watch {
    Clause clause;
    Literal blocker;  ///< Another of its literals: while that holds, the clause is not looked at.
  };

  struct Variable {
    int level = 0;
    Reason reason = 0;
    bool phase = false;
    bool seen = false;
    bool needed = false;  ///< Known not to follow from the clause that is being learnt.
  };

  static constexpr Reason decided = INT32_MAX;

  [[nodiscard]] int level() const { return static_cast<int>(level_starts_.size()); }
  Variable& variable(Literal literal) { return variables_[literal / 2]; }
  std::span<Literal> literals(Clause clause) {
    return {&clauses_[clause + 2], static_cast<std::size_t>(clauses_[clause])};
  }

  Clause add_clause(std::span<const Literal> members, int glue);
  void assign(Literal literal, Reason reason);
  void backtrack(int target);
  bool propagate();
  bool visit_watches(Literal falsified);
  bool decide();

  std::span<const Literal> causes(Literal literal, Literal& scratch);
  void analyse();
  bool is_implied(Literal literal, int depth);
  void learn();
  void restart();
  void forget();

  std::vector<Variable> variables_;
  std::vector<std::int8_t> value_;             ///< By literal: 1 true, -1 false, 0 open.
  std::vector<std::vector<Literal>> implied_;  ///< By literal.
  std::vector<std::vector<Watch>> watches_;    ///< By literal.
  std::vector<int> clauses_;
  std::vector<Literal> trail_;
  std::vector<std::size_t> level_starts_;
  std::size_t propagated_ = 0;
  ActivityOrder order_;

  std::vector<Literal> conflict_;
  std::vector<Literal> learnt_;
  std::vector<Literal> marked_;
  std::uint64_t conflicts_ = 0;
  std::uint64_t restarts_ = 0;
  std::uint64_t next_restart_ = 0;
  std::uint64_t next_forgetting_ = 2000;
  bool refuted_ = false;
};

}  // namespace tessera::sudoku::solver
