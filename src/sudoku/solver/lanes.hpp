#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/cpu.hpp"

#if TESSERA_X86
#include <emmintrin.h>
#endif

// One text serves every instruction set: it is written in the compiler's generic vectors, and
// inlined into a function that is compiled for the set. Vectors go by reference, because how they
// are passed by value depends on the set.
#define TESSERA_UNROLL _Pragma("GCC unroll 16")

namespace tessera::sudoku::solver {

using EightLanes = std::uint16_t __attribute__((vector_size(16)));

template <class Lanes>
inline constexpr int lane_count = sizeof(Lanes) / sizeof(std::uint16_t);

/// A set of lanes, one bit each.
using LaneSet = std::uint32_t;

/// The lanes that are not zero.
TESSERA_INLINE LaneSet lanes_with(const EightLanes& flags) {
  const EightLanes bits = EightLanes{1, 2, 4, 8, 16, 32, 64, 128} & ~EightLanes(flags == 0);
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(bits);
  // Four sets that share no bit: the product has their sum at the top.
  return (halves[0] | halves[1]) * 0x0001000100010001 >> 48;
}

#if TESSERA_X86
using SixteenLanes = std::uint16_t __attribute__((vector_size(32)));

TESSERA_INLINE LaneSet lanes_with(const SixteenLanes& flags) {
  const auto zero = flags == 0;
  const auto low = __m128i(__builtin_shufflevector(zero, zero, 0, 1, 2, 3, 4, 5, 6, 7));
  const auto high = __m128i(__builtin_shufflevector(zero, zero, 8, 9, 10, 11, 12, 13, 14, 15));
  return _mm_movemask_epi8(_mm_packs_epi16(low, high)) ^ 0xFFFF;
}
#endif

}  // namespace tessera::sudoku::solver
