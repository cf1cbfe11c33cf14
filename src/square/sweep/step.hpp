#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "core/cpu.hpp"
#include "square/sweep/course.hpp"

namespace tessera::square {

/// Makes the next level of a breadth-first search. Each thread needs its own.
template <class Board>
class Stepper {
 public:
  explicit Stepper(Isa isa);
  ~Stepper();

  /// Replaces `next` by the children of the `states` from `first` on, until it has `width` of them
  /// or a few more. Returns the first state that was not expanded.
  std::size_t step(const Course<Board>& course, std::span<const State<Board>> states,
                   std::size_t first, std::size_t width, Level<Board>& next);

  [[nodiscard]] std::uint64_t nodes() const;

 private:
  class Kernel;

  std::unique_ptr<Kernel> kernel_;
  Isa isa_;
};

extern template class Stepper<SmallBoard>;
extern template class Stepper<WideBoard>;

}  // namespace tessera::square
