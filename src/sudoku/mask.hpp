#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

namespace tessera::sudoku {

/// A set of digits, or of spots in a house. Both count from 0.
using Mask = std::uint32_t;

inline constexpr int max_size = 25;
inline constexpr Mask every_spot = ~Mask{0};

constexpr Mask only(int member) {
  assert(member >= 0 && member < 32);
  return Mask{1} << member;
}
/// The digit of a cell of a `Grid` as a set, which is empty for a blank.
constexpr Mask digit_of_clue(int clue) {
  return only(clue) >> 1;
}
constexpr bool has(Mask set, int member) {
  return (set & only(member)) != 0;
}
constexpr bool within(Mask part, Mask whole) {
  return (part & ~whole) == 0;
}
constexpr int first(Mask set) {
  assert(set != 0);
  return std::countr_zero(set);
}
constexpr Mask without_first(Mask set) {
  return set & (set - 1);
}
constexpr bool several(Mask set) {
  return without_first(set) != 0;
}
constexpr bool exactly_one(Mask set) {
  return set != 0 && !several(set);
}
constexpr bool exactly_two(Mask set) {
  return exactly_one(without_first(set));
}

/// Spelt out because std::popcount is a library call in a build for any x86-64.
constexpr int size_of(Mask set) {
  set -= (set >> 1) & 0x55555555;
  set = (set & 0x33333333) + ((set >> 2) & 0x33333333);
  return static_cast<int>((((set + (set >> 4)) & 0x0f0f0f0f) * 0x01010101) >> 24);
}

/// `for (int digit : Members(digits))` visits a set from its lowest member.
class Members {
 public:
  explicit constexpr Members(Mask set) : left_(set) {}

  [[nodiscard]] constexpr Members begin() const { return *this; }
  [[nodiscard]] static constexpr Members end() { return Members(0); }
  constexpr int operator*() const { return first(left_); }
  constexpr void operator++() { left_ = without_first(left_); }
  friend bool operator==(Members, Members) = default;

 private:
  Mask left_;
};

}  // namespace tessera::sudoku
