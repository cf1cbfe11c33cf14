#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "sudoku/mask.hpp"

namespace tessera::sudoku::variants {

constexpr int last(Mask set) {
  assert(set != 0);
  return 31 - std::countl_zero(set);
}

/// The members from `low` to `high`, both included. The range may be empty, or reach past the ends.
constexpr Mask from_to(int low, int high) {
  if (high < 0 || low > 31) return 0;
  return (every_spot >> (high < 31 ? 31 - high : 0)) & (every_spot << (low > 0 ? low : 0));
}

/// The least and the most that `count` different digits add up to.
constexpr int least_total(int count) {
  return count * (count + 1) / 2;
}
constexpr int most_total(int count, int size) {
  return count * (size + 1) - least_total(count);
}

/// The sets of `count` digits up to `size` that add up to `total`.
std::span<const std::uint16_t> digit_sets(int size, int count, int total);

/// A quick test that the cells can share out `set`, which is exact once each has one digit.
inline bool may_hold(std::span<const Mask> cells, Mask set) {
  Mask covered = 0;
  for (const Mask digits : cells) {
    if ((digits & set) == 0) return false;
    covered |= digits;
  }
  return within(set, covered);
}

}  // namespace tessera::sudoku::variants
