#pragma once

#include <vector>

#include "core/random.hpp"
#include "square/shapes.hpp"

namespace tessera::grading {

/// A tiling of a square, whose side is even, by tetrominoes of at most `kinds` shapes.
std::vector<square::Position> random_tiling(int side, int kinds, Random& random);

}  // namespace tessera::grading
