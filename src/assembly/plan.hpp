#pragma once

#include <optional>

#include "pack/counting/plan.hpp"

namespace tessera::assembly {

/// The jobs of `count_apart`: one tree, whose solutions are sifted. Checkpoints and shards name
/// these jobs, so the rules that cut them must stay as they are. `control` also bounds the sieves.
/// Nullopt if it stops the planning. Throws InputError.
std::optional<pack::Plan> plan_count(const Puzzle& puzzle, Symmetry symmetry,
                                     const pack::Planning& planning, const Control& control);

}  // namespace tessera::assembly
