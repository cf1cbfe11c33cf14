#pragma once

#include <vector>

#include "pack/proofs/weighing.hpp"

namespace tessera::pack {

/// The classic colourings of a room, one colour at a time and the simplest first, and then the
/// cells that each large piece must cover: as many as `allowance` of the effort pays for.
std::vector<Weighing> weigh_colourings(const Room& room, std::uint64_t allowance, Effort& effort);

}  // namespace tessera::pack
