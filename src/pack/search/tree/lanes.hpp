#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "core/cpu.hpp"

namespace tessera::pack {

inline constexpr int lane_count = 256;

/// One yes or no for each of 256 nodes. The compiler maps it to whatever vectors the target has.
struct alignas(32) Lanes {
  using Words = std::uint64_t __attribute__((vector_size(32)));
  static constexpr int word_count = 4;

  Words words;
};

TESSERA_INLINE Lanes operator&(const Lanes& a, const Lanes& b) {
  return {a.words & b.words};
}

TESSERA_INLINE Lanes operator|(const Lanes& a, const Lanes& b) {
  return {a.words | b.words};
}

TESSERA_INLINE Lanes operator^(const Lanes& a, const Lanes& b) {
  return {a.words ^ b.words};
}

TESSERA_INLINE Lanes without(const Lanes& a, const Lanes& b) {
  return {a.words & ~b.words};
}

TESSERA_INLINE Lanes first_lanes(int count) {
  assert(count >= 0 && count <= lane_count);
  Lanes lanes{};
  for (int word = 0; word < Lanes::word_count; ++word, count -= 64) {
    if (count > 0) lanes.words[word] = ~std::uint64_t{0} >> (count < 64 ? 64 - count : 0);
  }
  return lanes;
}

/// Adds `a` and `b` to one binary digit of a sum in each lane, and returns the carry.
TESSERA_INLINE Lanes add_to_digit(Lanes& digit, const Lanes& a, const Lanes& b) {
  const Lanes odd = a ^ b;
  const Lanes carry = (a & b) | (odd & digit);
  digit = digit ^ odd;
  return carry;
}

template <int Distance>
TESSERA_INLINE void swap_blocks(Lanes* matrix) {
  constexpr std::uint64_t low_halves = ~std::uint64_t{0} / ((std::uint64_t{1} << Distance) + 1);
  for (int block = 0; block < 64; block += 2 * Distance) {
    for (int i = block; i < block + Distance; ++i) {
      Lanes::Words& upper = matrix[i].words;
      Lanes::Words& lower = matrix[i + Distance].words;
      const Lanes::Words change = ((upper >> Distance) ^ lower) & low_halves;
      upper ^= change << Distance;
      lower ^= change;
    }
  }
  if constexpr (Distance > 1) swap_blocks<Distance / 2>(matrix);
}

/// Transposes four 64x64 bit matrices, one in each word of 64 Lanes.
TESSERA_INLINE void transpose(Lanes* matrix) {
  swap_blocks<32>(matrix);
}

/// A count in each lane, one binary digit at a time. The top digit stays set once it is reached.
struct LaneCounts {
  static constexpr int digit_count = 8;

  std::array<Lanes, digit_count> digits{};

  /// Adds one for each of `addend(0)` to `addend(7)` that is set (Harley and Seal's adder tree).
  template <class Addend>
  TESSERA_INLINE void add_eight(Addend addend) {
    const Lanes twos_a = add_to_digit(digits[0], addend(0), addend(1));
    const Lanes twos_b = add_to_digit(digits[0], addend(2), addend(3));
    const Lanes fours_a = add_to_digit(digits[1], twos_a, twos_b);
    const Lanes twos_c = add_to_digit(digits[0], addend(4), addend(5));
    const Lanes twos_d = add_to_digit(digits[0], addend(6), addend(7));
    const Lanes fours_b = add_to_digit(digits[1], twos_c, twos_d);
    Lanes carry = add_to_digit(digits[2], fours_a, fours_b);
    for (int digit = 3; digit < digit_count - 1; ++digit) {
      const Lanes next = digits[digit] & carry;
      digits[digit] = digits[digit] ^ carry;
      carry = next;
    }
    digits.back() = digits.back() | carry;
  }

  /// The lanes in which this count is below the other.
  [[nodiscard]] TESSERA_INLINE Lanes below(const LaneCounts& other) const {
    Lanes less{};
    for (int digit = 0; digit < digit_count; ++digit) {
      const Lanes differ = digits[digit] ^ other.digits[digit];
      less = without(less, differ) | (differ & other.digits[digit]);
    }
    return less;
  }

  TESSERA_INLINE void copy(const LaneCounts& other, const Lanes& where) {
    for (int digit = 0; digit < digit_count; ++digit) {
      digits[digit] = digits[digit] ^ ((digits[digit] ^ other.digits[digit]) & where);
    }
  }

  [[nodiscard]] TESSERA_INLINE Lanes nonzero() const {
    Lanes any{};
    for (const Lanes& digit : digits) any = any | digit;
    return any;
  }
};

}  // namespace tessera::pack
