#pragma once

#include <cstdint>
#include <functional>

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
};

/// Hands over the solutions of `tree` in its order, in constant memory. Calls `on_slow_start`, if
/// there is one, when the opening effort has found none; it too returns whether to go on.
Listing list_paths(const Tree& tree, const TakePath& take,
                   const std::function<bool()>& on_slow_start, const Solving& solving,
                   const Control& control);

/// The public `solve`, with the choices that tests vary.
Listing solve_with(const Solving& solving, const Puzzle& puzzle,
                   const std::function<bool(const Solution&)>& take, Symmetry symmetry,
                   const Control& control);

}  // namespace tessera::pack
