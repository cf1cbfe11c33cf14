#pragma once

#include <vector>

#include "pack/proofs/effort.hpp"
#include "pack/proofs/room.hpp"

namespace tessera::pack {

/// The largest pieces, if even they alone cannot all lie on the board; or else none. This catches
/// a few big pieces that fit in fractions, where a search of the whole puzzle would try every
/// arrangement of the small ones. It uses up to half of the effort.
std::vector<int> find_crowd(const Room& board, Effort& effort);

}  // namespace tessera::pack
