#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "square/search.hpp"
#include "square/tactics.hpp"

namespace tessera::square {

/// Answers the questions about one board, choosing how to search and on how many threads.
template <class Board>
class Oracle {
 public:
  /// Every question has a part of `all`. `control` must outlive the oracle.
  Oracle(const Supply& all, const Control& control, const Tactics& tactics);

  /// `unknown` only if the Control cuts it short, or it has taken `most_nodes` or more.
  Verdict ask(const Question<Board>& question, std::uint64_t most_nodes = UINT64_MAX);

  AllowedMoves<Board>& allowed() { return allowed_; }

  /// The packing behind the last yes.
  [[nodiscard]] const std::vector<Move>& packing() const { return packing_; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  /// The nodes of the last question if it took a long, rationed search, and otherwise 0.
  [[nodiscard]] std::uint64_t hardness() const { return hardness_; }

 private:
  /// Sets the terms of a job from its number.
  using JobTerms = std::function<Attempt<Board>(unsigned)>;

  Verdict ask_at_length(const Question<Board>& asked, std::uint64_t most_nodes);
  Verdict plain_round(const Question<Board>& question, std::uint64_t budget);
  Verdict rationed_round(const Question<Board>& question, const std::vector<Cell>& ring,
                         std::uint64_t most_nodes);
  std::vector<Answer> run_jobs(const Question<Board>& question, unsigned jobs, unsigned workers,
                               const JobTerms& terms_of);
  Verdict sum_up(const std::vector<Answer>& answers);
  unsigned hire_workers(std::uint64_t budget);

  AllowedMoves<Board> allowed_;
  Supply all_;
  const Control& control_;
  Tactics tactics_;
  std::vector<std::unique_ptr<Search<Board>>> searches_;  ///< One for each worker.
  Planner planner_;
  std::vector<Move> packing_;
  std::uint64_t nodes_ = 0;
  std::uint64_t hardness_ = 0;
};

extern template class Oracle<SmallBoard>;
extern template class Oracle<WideBoard>;

}  // namespace tessera::square
