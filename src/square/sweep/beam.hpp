#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "square/sweep/step.hpp"

namespace tessera::square {

/// Looks for a packing by keeping only the most promising states of each level. It proves nothing
/// when it fails, but learns which shapes it used up too early, and saves them the next time.
template <class Board>
class Beam {
 public:
  /// Each call crosses the board from another corner.
  std::optional<std::vector<Move>> find(const Task<Board>& task, std::size_t width,
                                        Stepper<Board>& stepper);

 private:
  std::vector<Link> keep_best(const Course<Board>& course, std::size_t width);
  void learn(const Course<Board>& course, int pieces_left);

  using Ease = std::array<float, shape_count>;

  Ease ease_{};
  Ease learnt_{};  ///< For the next call.
  unsigned turn_ = 0;
  std::vector<State<Board>> states_;
  Level<Board> next_;
};

extern template class Beam<SmallBoard>;
extern template class Beam<WideBoard>;

}  // namespace tessera::square
