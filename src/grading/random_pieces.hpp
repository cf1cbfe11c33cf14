#pragma once

#include <vector>

#include "core/random.hpp"
#include "square/shapes.hpp"

namespace tessera::grading {

/// One of `square::shapes`, somewhere in its block.
Tetromino random_block(int shape, Random& random);

/// Pieces drawn evenly from `kinds` of the 19 shapes.
std::vector<Tetromino> random_pieces(int count, int kinds, Random& random);

/// Pieces of at most `kinds` shapes that fill a square without a gap, in random order. Throws
/// InputError unless `count` is a square number.
std::vector<Tetromino> perfect_pieces(int count, int kinds, Random& random);

}  // namespace tessera::grading
