#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "sudoku/solver/nine_sweep.hpp"

namespace tessera::sudoku::solver {

/// A set of the cells of a 9x9: the first 64, and the rest.
using NineCells = std::array<std::uint64_t, 2>;

inline constexpr std::array<NineCells, 81> nine_peers = [] {
  std::array<NineCells, 81> peers{};
  for (int cell = 0; cell < 81; ++cell) {
    for (int other = 0; other < 81; ++other) {
      const bool same_box = cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3;
      if (same_box || cell / 9 == other / 9 || cell % 9 == other % 9) {
        peers[cell][other / 64] |= std::uint64_t{1} << (other % 64);
      }
    }
  }
  return peers;
}();

/// One byte a cell, 0 or 1, padded to whole words.
using NineFlags = std::array<std::uint8_t, 88>;

TESSERA_INLINE NineCells cells_of(const NineFlags& flags) {
  static_assert(std::endian::native == std::endian::little);
  NineCells cells{};
  _Pragma("GCC unroll 11") for (int word = 0; word < 11; ++word) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, &flags[8 * word], 8);
    // The product has the eight flags side by side in its top byte.
    cells[word / 8] |= (eight * 0x0102040810204080 >> 56) << (word % 8 * 8);
  }
  return cells;
}

/// A cell with the fewest candidates, two or more; the first cell if there is none.
inline int tightest_cell(const Nine& grid) {
  int best = 0;
  int fewest = 10;
  for (int cell = 0; cell < 81; ++cell) {
    const int candidates = std::popcount(grid[cell]);
    if (candidates < 2 || candidates >= fewest) continue;
    best = cell;
    fewest = candidates;
  }
  return best;
}

/// The cell to guess at: of those with two candidates, the one that sees the most open cells. On
/// hard puzzles that takes half as many guesses as the first with two.
TESSERA_INLINE int cell_to_guess(const Nine& grid) {
  NineFlags is_open{};
  NineFlags is_pair{};
  for (int cell = 0; cell < 81; ++cell) {
    const std::uint16_t but_one = grid[cell] & (grid[cell] - 1);
    const std::uint16_t but_two = but_one & (but_one - 1);
    is_open[cell] = but_one != 0;
    is_pair[cell] = (but_one != 0) & (but_two == 0);
  }
  const NineCells open = cells_of(is_open);
  const NineCells pairs = cells_of(is_pair);
  int best = -1;
  for (int half = 0; half < 2; ++half) {
    for (std::uint64_t left = pairs[half]; left != 0; left &= left - 1) {
      const int cell = 64 * half + std::countr_zero(left);
      const int seen = std::popcount(nine_peers[cell][0] & open[0]) +
                       std::popcount(nine_peers[cell][1] & open[1]);
      best = std::max(best, seen * 128 + cell);
    }
  }
  return best >= 0 ? best % 128 : tightest_cell(grid);
}

}  // namespace tessera::sudoku::solver
