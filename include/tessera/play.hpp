#pragma once

#include <optional>
#include <vector>

#include "tessera/puzzle.hpp"

// Placing pieces by hand, on any grid. The puzzle's `pinned` are the pieces placed so far, and its
// other pieces may be unfinished. A piece that the puzzle lacks throws InputError.

namespace tessera {

/// One way that a piece may lie, and the pose that each move leads to, if the piece may make it.
struct Pose {
  std::vector<Cell> cells;
  std::optional<int> rotate = std::nullopt;  ///< Clockwise in its layer, as little as can be.
  std::optional<int> flip = std::nullopt;    ///< From left to right.
  std::optional<int> tip = std::nullopt;     ///< Out of its layer.
};

/// The piece as it is drawn comes first, and the three moves lead from there to all the others.
std::vector<Pose> poses_of(const Puzzle& puzzle, int piece);

struct Fit {
  enum class Verdict { fits, no_copy_left, no_room, wrong_colours };

  Verdict verdict = Verdict::no_room;
  std::vector<Cell> cells = {};  ///< If it fits.
};

/// Slides a piece in one of its poses onto free cells that include `cell`, which is as near its
/// middle as can be.
Fit fit_at(const Puzzle& puzzle, const Placement& posed, Cell cell);

/// Whether the pinned pieces, each of which lies as it may, leave nothing to be done.
bool is_finished(const Puzzle& puzzle);

}  // namespace tessera
