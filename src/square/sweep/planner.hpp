#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "core/random.hpp"
#include "square/sweep/ration.hpp"
#include "square/sweep/step.hpp"

namespace tessera::square {

/// Learns the prices and allowances that make a rationed search small, by rehearsing it on a random
/// sample of each level. What it learns carries over to the next question.
template <class Board>
class Planner {
 public:
  /// Turns to another question. `task` must last until the next.
  void begin(const Task<Board>& task);

  /// Samples so many states a level. Returns a running estimate of the whole search's nodes.
  double rehearse(std::size_t width, Stepper<Board>& stepper);

  /// The terms that it has learnt.
  [[nodiscard]] Course<Board> course() const;
  [[nodiscard]] const Shifts& shifts() const { return shifts_; }

 private:
  struct Tally;

  std::array<float, stage_count> rate_routes(std::size_t width, double hole);
  void draw_sample(std::size_t width, double hole);
  void learn(const Course<Board>& course, const Tally& tally);

  const Task<Board>* task_ = nullptr;
  std::vector<Route<Board>> routes_;
  double estimate_ = 0;
  int lessons_ = 0;
  std::array<double, shape_count> ease_{};
  Shifts shifts_{};
  Random random_{0};
  std::vector<State<Board>> states_;  ///< Each is marked with how many it stands for.
  Level<Board> next_;
  std::vector<float> promises_;  ///< For each of `next_`, a guess at its share of what follows.
};

extern template class Planner<SmallBoard>;
extern template class Planner<WideBoard>;

}  // namespace tessera::square
