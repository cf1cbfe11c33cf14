#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/cpu.hpp"
#include "core/random.hpp"
#include "square/memo.hpp"
#include "square/question.hpp"
#include "tessera/control.hpp"

namespace tessera::square {

/// Answers short Questions, depth first. Its memo lasts from one question to the next.
template <class Board>
class Search {
 public:
  /// Every question has a part of `all`, which is at most 64 pieces. `allowed` and `control` must
  /// outlive the search.
  Search(const Supply& all, const AllowedMoves<Board>& allowed, const Control& control,
         std::size_t memory_bytes, Isa isa);

  Answer run(const Question<Board>& question, std::uint64_t node_budget);

 private:
  class Run;

  const AllowedMoves<Board>& allowed_;
  const Control& control_;
  /// With these, a supply's counts are the digits of one number.
  std::array<std::uint64_t, shape_count> place_values_{};
  Memo<Board> refuted_;
  Isa isa_;
  Random random_{0};
};

extern template class Search<SmallBoard>;
extern template class Search<WideBoard>;

}  // namespace tessera::square
