#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/cpu.hpp"
#include "pack/tree/tree.hpp"
#include "tessera/pack.hpp"

namespace tessera::pack {

/// Takes a solution's path, and returns whether to go on. Never called from two threads at once.
using TakePath = std::function<bool(const Path&)>;

/// Hands over the solutions of `tree` in its order, in constant memory. Calls `on_slow_start`, if
/// there is one, when the first few hundredths of a second have found none; it too returns whether
/// to go on.
Listing list_paths(const Tree& tree, const TakePath& take,
                   const std::function<bool()>& on_slow_start, Isa isa, const Control& control);

/// The public `solve`, on a chosen instruction set.
Listing solve_with(Isa isa, const Puzzle& puzzle, const std::function<bool(const Solution&)>& take,
                   Symmetry symmetry, const Control& control);

}  // namespace tessera::pack
