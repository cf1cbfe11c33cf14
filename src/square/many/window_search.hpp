#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/random.hpp"
#include "square/question.hpp"

namespace tessera::square {

/// A small part of a large board.
struct View {
  SmallBoard free;
  SmallBoard goal;  ///< The cells to cover now. Pieces may stick out of them.
  SmallBoard near;  ///< Where a cell that nothing can cover counts as wasted.
};

/// Moves that cover the view's goal, or use up the supply, wasting at most `waste` cells. It draws
/// most on the shapes that are most plentiful, so that a varied few are left for the end. Gives up
/// after a few hundred nodes, which it adds to `nodes`.
std::optional<std::vector<Move>> cover_goal(const View& view, const Supply& supply, int waste,
                                            Random& random, std::uint64_t& nodes);

}  // namespace tessera::square
