#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "square/sweep/exhaust.hpp"
#include "square/sweep/ration.hpp"
#include "square/tactics.hpp"

namespace tessera::square {

/// Runs the searches of a ration, one from each sector, on as many threads as they are worth.
template <class Board>
class Crew {
 public:
  /// Is told now and then, on the calling thread, the nodes of all sweeps so far.
  using Report = std::function<void(std::uint64_t)>;

  /// Half of the memory that `control` allows bounds the threads. `control` must outlive it.
  Crew(const Control& control, const Tactics& tactics, Report report);

  /// `unknown` if the Control cuts it short, or it takes over `most_nodes`. If `used` is set, the
  /// moves of every packing are added to it.
  Answer exhaust(const Course<Board>& course, const Shifts& shifts, std::uint64_t most_nodes,
                 MoveSet<Board>* used = nullptr);

  /// For sweeps on this thread.
  Stepper<Board>& stepper();

  /// Whether a search has been shared out, so that its packing may be any thread's.
  [[nodiscard]] bool has_shared() const { return workers_.size() > 1; }

  [[nodiscard]] std::uint64_t nodes() const;

 private:
  [[nodiscard]] unsigned most_workers() const;
  void hire(unsigned workers);

  const Control& control_;
  Tactics tactics_;
  Report report_;
  std::vector<std::unique_ptr<Exhaust<Board>>> workers_;
};

extern template class Crew<SmallBoard>;
extern template class Crew<WideBoard>;

}  // namespace tessera::square
