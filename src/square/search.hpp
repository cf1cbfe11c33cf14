#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <vector>

#include "core/cpu.hpp"
#include "core/random.hpp"
#include "square/memo.hpp"
#include "square/question.hpp"
#include "square/ration.hpp"
#include "tessera/control.hpp"

namespace tessera::square {

/// The terms of one run of a search.
template <class Board>
struct Attempt {
  std::uint64_t node_budget = 0;
  const Ration<Board>* ration = nullptr;  ///< If set, a no holds only within it.
  unsigned slice = 0;                     ///< A no holds only for this slice of the tree.
  unsigned slices = 1;
  const std::atomic<bool>* settled = nullptr;  ///< Set when another thread has the answer.
};

struct Answer {
  Verdict verdict = Verdict::unknown;
  std::vector<Move> packing;  ///< Behind a yes.
  std::uint64_t nodes = 0;
  Leftovers leftovers;  ///< Of a rationed run.
};

/// Answers Questions depth first, on one thread. Its memo lasts from one question to the next.
template <class Board>
class Search {
 public:
  /// Every question has a part of `all`, which is at most 64 pieces. `allowed` and `control` must
  /// outlive the search.
  Search(const Supply& all, const AllowedMoves<Board>& allowed, const Control& control,
         std::size_t memory_bytes, Isa isa, unsigned seed);

  Answer run(const Question<Board>& question, const Attempt<Board>& attempt);

 private:
  template <bool Rationed>
  class Run;

  const AllowedMoves<Board>& allowed_;
  const Control& control_;
  /// With these, a supply's counts are the digits of one number.
  std::array<std::uint64_t, shape_count> place_values_{};
  Memo<Board> refuted_;
  Memo<Board> refuted_in_run_;  ///< States refuted only within one run's terms.
  Isa isa_;
  Random random_;
};

extern template class Search<SmallBoard>;
extern template class Search<WideBoard>;

}  // namespace tessera::square
