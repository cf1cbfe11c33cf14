#pragma once

#include <cstdint>
#include <vector>

#include "square/search.hpp"
#include "square/sweep/beam.hpp"
#include "square/sweep/crew.hpp"
#include "square/sweep/planner.hpp"
#include "square/tactics.hpp"

namespace tessera::square {

/// Answers the questions about one board, choosing how to search.
template <class Board>
class Oracle {
 public:
  /// Every question has a part of `all`. `control` must outlive the oracle.
  Oracle(const Supply& all, const Control& control, const Tactics& tactics);

  /// `unknown` only if the Control cuts it short.
  Verdict ask(const Question<Board>& question);

  /// Forbids every move that is in no packing of `question`, if that seems to take no more than
  /// so many nodes. All later questions must be parts of this one.
  bool survey(const Question<Board>& question, std::uint64_t worth);

  /// Refusals that took fewer nodes than this are not worth planning a survey for.
  [[nodiscard]] std::uint64_t least_for_a_survey() const { return 20 * tactics_.long_question; }

  AllowedMoves<Board>& allowed() { return allowed_; }

  /// The packing behind the last yes.
  [[nodiscard]] const std::vector<Move>& packing() const { return packing_; }
  [[nodiscard]] bool has_used_threads() const { return crew_.has_shared(); }
  [[nodiscard]] std::uint64_t nodes() const { return search_nodes_ + crew_.nodes(); }

 private:
  Answer ask_at_length(const Question<Board>& question);
  Answer search(const Question<Board>& question, double share);
  [[nodiscard]] Task<Board> task_for(const Question<Board>& question) const;
  [[nodiscard]] std::size_t width_of(int round, int times) const;
  void report(std::uint64_t crew_nodes) const;

  AllowedMoves<Board> allowed_;
  const Control& control_;
  Tactics tactics_;
  Search<Board> search_;
  Beam<Board> beam_;
  Planner<Board> planner_;
  Crew<Board> crew_;
  std::vector<Move> packing_;
  std::uint64_t search_nodes_ = 0;
};

extern template class Oracle<SmallBoard>;
extern template class Oracle<WideBoard>;

}  // namespace tessera::square
