#pragma once

#include <span>

#include "square/tactics.hpp"
#include "tessera/square.hpp"

namespace tessera::square {

enum class Goal { canonical, any };

/// The smallest square for up to 52 pieces, given by their shapes, by exhaustive search.
Square exact_square(std::span<const int> pieces, Goal goal, const Control& control,
                    const Tactics& tactics = {});

}  // namespace tessera::square
