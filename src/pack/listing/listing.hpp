#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "core/cpu.hpp"
#include "pack/search/tree/tree.hpp"
#include "tessera/pack.hpp"

namespace tessera::pack {

/// Takes a solution's path, and returns whether to go on. Never called from two threads at once.
using TakePath = std::function<bool(const Path&)>;

struct Solving {
  Isa isa = best_isa();
  /// The walk begins on one thread for so much effort, about 30 ms, which answers most puzzles
  /// with no planning.
  std::uint64_t opening_effort = 1'500'000;
  /// What the scout and the tree then have to themselves: over half a second.
  std::uint64_t quick_effort = 30'000'000;
  /// Each search's share of the first round after that. It doubles with each round.
  std::uint64_t round_effort = 5'000'000;
};

/// Gives other searches a turn. Returns the effort of the tree's next, or nullopt to end the walk.
using TakeTurn = std::function<std::optional<std::uint64_t>()>;

/// Hands over the solutions of `tree` in its order, in constant memory. From the opening effort to
/// the first solution it takes turns with `others`, if there are any.
/// Where in the tree each turn falls does not depend on `control`.
Listing list_paths(const Tree& tree, const TakePath& take, const TakeTurn& others,
                   const Solving& solving, const Control& control);

/// At most what it takes to walk or sample once to the bottom of a tree.
std::uint64_t effort_of_a_descent(const Tree& tree);

/// The public `solve`, with the choices that tests vary.
Listing solve_with(const Solving& solving, const Puzzle& puzzle,
                   const std::function<bool(const Solution&)>& take, Symmetry symmetry,
                   const Control& control);
Listing solve_with(const Solving& solving, const ExactCover& problem,
                   const std::function<bool(const std::vector<int>&)>& take,
                   const Control& control);

}  // namespace tessera::pack
