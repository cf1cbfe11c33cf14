#pragma once

#include <span>

#include "core/cpu.hpp"
#include "tessera/square.hpp"

namespace tessera::square {

/// `smallest_square` on a given instruction set.
Square canonical_square(std::span<const Tetromino> pieces, const Control& control, Isa isa);

}  // namespace tessera::square
