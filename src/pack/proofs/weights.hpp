#pragma once

#include <optional>

#include "pack/proofs/weighing.hpp"

namespace tessera::pack {

/// Weights made for this room, which these copies cannot add up to. `polish` pays for making them
/// small, and has no bearing on whether any are found.
std::optional<Weighing> find_weights(const Room& room, const Counts& counts, Effort& effort,
                                     Effort& polish);

}  // namespace tessera::pack
