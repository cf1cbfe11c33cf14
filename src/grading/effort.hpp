#pragma once

#include <optional>
#include <span>

#include "tessera/square.hpp"

namespace tessera::grading {

/// What a file costs the solver that students write: plain backtracking, piece by piece.
struct Effort {
  int side = 0;
  int placements = 0;        ///< On squares of all the sides tried.
  bool backtracked = false;  ///< In the square that is the answer, a piece had to be taken back.
};

/// Nullopt if that takes more than `most_placements`, or a square past 8x8.
std::optional<Effort> plain_effort(std::span<const Tetromino> pieces, int most_placements);

}  // namespace tessera::grading
