#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "sudoku/solver/lanes.hpp"
#include "sudoku/solver/nine.hpp"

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
template <class Lanes>
TESSERA_INLINE int cell_to_guess(const Nine& grid) {
  // Whole vectors take 80 cells. Leaving out the last only changes which guess is made.
  NineCells open{};
  NineCells pairs{};
  TESSERA_UNROLL
  for (int first = 0; first < 80; first += lane_count<Lanes>) {
    Lanes digits;
    std::memcpy(&digits, &grid[first], sizeof digits);
    const Lanes but_one = digits & (digits - 1);
    const std::uint64_t several = lanes_with(but_one);
    open[first / 64] |= several << first % 64;
    pairs[first / 64] |= (several & ~lanes_with(but_one & (but_one - 1))) << first % 64;
  }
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
