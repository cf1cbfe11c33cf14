#pragma once

#include <optional>
#include <vector>

#include "sudoku/techniques/move.hpp"

namespace tessera::sudoku::techniques {

/// A cell of a pattern that would allow two solutions, with its marks that break the pattern.
/// In a puzzle with one solution, some such mark is true.
struct Escape {
  int cell = 0;
  Mask digits = 0;
};

inline constexpr int largest_escape_subset = 5;

/// What follows from the escapes, in the four types by which such patterns are known.
struct Consequence {
  int type = 1;
  int subset_size = 0;  ///< Of type 3.
  std::vector<Mark> removed;
  Reason reason;  ///< A further clause, if the type needs one.
};

/// The consequence of the lowest type but 3, or else of type 3 with the smallest naked subset.
std::optional<Consequence> follow_escapes(const Board& board, const std::vector<Escape>& escapes);

/// "r1c2 is 4 or 5, or r1c7 is 4", and then the consequence's reason.
Grounds describe_escapes(const Houses& houses, const std::vector<Escape>& escapes,
                         const Reason& further);

}  // namespace tessera::sudoku::techniques
