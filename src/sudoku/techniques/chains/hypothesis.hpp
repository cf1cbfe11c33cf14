#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "sudoku/techniques/chains/trace.hpp"

namespace tessera::sudoku::techniques {

/// Follows an assumption through singles on a copy of the board, breadth first so that proofs are
/// short, until nothing more follows or a fact meets its denial.
class Hypothesis {
 public:
  struct Rules {
    bool one_digit = false;
    /// A digit that is forced at this depth rules out its rivals, but forces no other.
    int deepest = std::numeric_limits<int>::max();
  };

  /// `board` is read anew by each `assume`.
  Hypothesis(const Board& board, Rules rules);

  /// Starts afresh. Returns true if `fact` leads to a contradiction.
  bool assume(Fact fact);

  /// Goes on from the denial of what `inner` has refuted on `board()`, likewise. The lemma adds
  /// `length` to each proof that uses it.
  bool add_lemma(const Hypothesis& inner, int length);

  /// The board without the marks that were ruled out.
  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const Trace& trace() const { return trace_; }
  [[nodiscard]] bool knows(Fact fact) const { return event_of(fact) != unknown; }

  // These two need a contradiction.
  [[nodiscard]] int refutation_length() const;
  [[nodiscard]] Move refutation(std::string_view technique, int rating) const;

 private:
  static constexpr int unknown = -1;

  [[nodiscard]] int event_of(Fact fact) const { return events_[number_of(board_, fact)]; }

  /// The two events that contradict each other.
  [[nodiscard]] int last_event() const { return trace_.size() - 1; }
  [[nodiscard]] int denied_event() const { return event_of(trace_[last_event()].fact.denied()); }

  Trace::Event& state(Fact fact, int depth);
  bool follow();
  void rule_out_rivals(int event);
  void find_singles(int event);
  void force(Mark mark, std::optional<Kind> house_kind, int depth);
  void cite_losses(Mark mark, std::optional<Kind> house_kind);

  const Board& start_;
  Board board_;
  Rules rules_;
  Trace trace_;
  std::vector<int> events_;  ///< By the number of the fact.
  int next_holding_ = 0;
  int next_denial_ = 0;
  bool contradicted_ = false;
};

}  // namespace tessera::sudoku::techniques
