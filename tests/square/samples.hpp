#pragma once

#include <vector>

#include "core/random.hpp"
#include "square/shapes.hpp"

namespace tessera::test {

/// So many random pieces, drawn from up to `kinds` random shapes.
inline std::vector<Tetromino> random_pieces(Random& random, int count,
                                            int kinds = square::shape_count) {
  auto shapes = square::shapes;
  random.shuffle(shapes);
  std::vector<Tetromino> pieces(count);
  for (Tetromino& piece : pieces) piece = shapes[random.below(kinds)].block;
  return pieces;
}

}  // namespace tessera::test
