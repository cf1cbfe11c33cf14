#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <span>

#include "square/bitboard.hpp"
#include "square/shapes.hpp"

namespace tessera::square {

/// The pieces still to be placed, as a count of each shape.
class Supply {
 public:
  Supply() = default;

  explicit Supply(std::span<const int> piece_shapes) {
    for (const int shape : piece_shapes) give(shape);
  }

  TESSERA_INLINE void take(int shape) {
    assert(counts_[shape] > 0);
    --pieces_;
    present_ &= ~(static_cast<unsigned>(--counts_[shape] == 0) << shape);
  }

  TESSERA_INLINE void give(int shape) {
    ++pieces_;
    ++counts_[shape];
    present_ |= 1U << shape;
  }

  [[nodiscard]] TESSERA_INLINE int pieces() const { return pieces_; }
  [[nodiscard]] TESSERA_INLINE int count(int shape) const { return counts_[shape]; }

  /// One bit for each shape of which a piece is left.
  [[nodiscard]] TESSERA_INLINE unsigned present() const { return present_; }

  /// Calls `visit(shape)` for each shape of which a piece is left.
  template <class Visit>
  TESSERA_INLINE void for_each(Visit visit) const {
    for (unsigned left = present_; left != 0; left &= left - 1) visit(std::countr_zero(left));
  }

 private:
  std::array<int, shape_count> counts_{};
  int pieces_ = 0;
  unsigned present_ = 0;
};

}  // namespace tessera::square
