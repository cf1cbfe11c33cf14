#pragma once

#include <cstdint>

#include "core/cpu.hpp"

namespace tessera::square {

/// How to search; never what is found. Tests vary these to reach each tactic on small boards.
struct Tactics {
  Isa isa = best_isa();
  /// Past so many nodes, a question is rationed and shared among threads.
  std::uint64_t long_question = 3000;
  /// Boards with a longer side than this take the wide bitboard.
  int widest_narrow_board = 16;
};

}  // namespace tessera::square
