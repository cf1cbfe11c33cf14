#pragma once

#include <array>
#include <cstdint>

#include "core/cpu.hpp"

// The search keeps sixteen grids side by side, one in each lane of a vector for each cell. Any rule
// on any cells is then straight-line code, with no shuffles and no branches to foresee.

#if defined(__GNUC__)
// These functions are always inlined, so it does not matter how they would pass a vector.
#pragma GCC diagnostic ignored "-Wpsabi"
#endif

namespace tessera::sudoku::variants::search {

inline constexpr int lane_count = 16;

struct alignas(32) Lanes {
  std::array<std::uint16_t, lane_count> of{};
};

/// All the lanes at once, or half of them. Both give the same results.
using Wide = std::uint16_t __attribute__((vector_size(32), may_alias));
using Narrow = std::uint16_t __attribute__((vector_size(16), may_alias));

template <typename V>
inline constexpr int parts_of = sizeof(Lanes) / sizeof(V);

template <typename V>
TESSERA_INLINE V& part_of(Lanes& lanes, int part) {
  return reinterpret_cast<V*>(&lanes)[part];
}

template <typename V>
TESSERA_INLINE const V& part_of(const Lanes& lanes, int part) {
  return reinterpret_cast<const V*>(&lanes)[part];
}

template <typename V>
TESSERA_INLINE V each(int value) {
  const Narrow half = Narrow{} + static_cast<std::uint16_t>(value);
  // GCC would fill a wide vector lane by lane, as this text is not marked for AVX2.
  if constexpr (parts_of<V> == 1) {
    return __builtin_shufflevector(half, half, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
  } else {
    return half;
  }
}

// A truth is a lane of all ones.

template <typename V>
TESSERA_INLINE V is_empty(const V& set) {
  return reinterpret_cast<V>(set == 0);
}

/// For numbers that may be negative.
template <typename V>
TESSERA_INLINE V is_less(const V& a, const V& b) {
  using Signed = decltype(a == b);
  return reinterpret_cast<V>(reinterpret_cast<Signed>(a) < reinterpret_cast<Signed>(b));
}

/// The set if it has one member, and else nothing.
template <typename V>
TESSERA_INLINE V if_single(const V& set) {
  return set & is_empty(set & (set - 1));
}

template <typename V>
TESSERA_INLINE V lowest(const V& set) {
  return set & -set;
}

template <typename V>
TESSERA_INLINE V up_to_highest(const V& set) {
  V all = set | set >> 1;
  all |= all >> 2;
  all |= all >> 4;
  return all | all >> 8;
}

template <typename V>
TESSERA_INLINE V reversed(const V& set) {
  V bits = set << 8 | set >> 8;
  bits = (bits & 0x0f0f) << 4 | (bits >> 4 & 0x0f0f);
  bits = (bits & 0x3333) << 2 | (bits >> 2 & 0x3333);
  return (bits & 0x5555) << 1 | (bits >> 1 & 0x5555);
}

template <typename V>
TESSERA_INLINE V sum_of_members(const V& set) {
  // Fields of 2, 4 and then 8 bits hold the count of their members, and the sum of their places.
  V sum = set >> 1 & 0x5555;
  V count = set - sum;
  V upper = count >> 2 & 0x3333;
  sum = ((sum + (sum >> 2)) & 0x3333) + upper + upper;
  count = (count & 0x3333) + upper;
  upper = count >> 4 & 0x0f0f;
  sum = ((sum + (sum >> 4)) & 0x0f0f) + (upper << 2);
  count = (count & 0x0f0f) + upper;
  return (sum & 0xff) + (sum >> 8) + (count >> 8 << 3);
}

template <typename V>
TESSERA_INLINE V count_of_members(const V& set) {
  V count = set - (set >> 1 & 0x5555);
  count = (count & 0x3333) + (count >> 2 & 0x3333);
  return ((count + (count >> 4)) & 0x0f0f) * 0x0101 >> 8;
}

}  // namespace tessera::sudoku::variants::search
