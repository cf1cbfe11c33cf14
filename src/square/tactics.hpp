#pragma once

#include <cstddef>
#include <cstdint>

#include "core/cpu.hpp"

namespace tessera::square {

/// How to search; never what is found. Tests vary these to reach each tactic on small boards.
struct Tactics {
  Isa isa = best_isa();
  /// Past so many nodes, a question is swept. The thresholds for threads and surveys follow it.
  std::uint64_t long_question = 1500;
  /// Boards with a longer side than this take the wide bitboard.
  int widest_narrow_board = 16;
  /// The states of a sweep's level. More would find few more twins, and leave the cache.
  std::size_t widest_level = 4096;
};

}  // namespace tessera::square
