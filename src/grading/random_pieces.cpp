#include "grading/random_pieces.hpp"

#include <numeric>

#include <fmt/core.h>

#include "grading/tiling.hpp"
#include "tessera/error.hpp"

namespace tessera::grading {

Tetromino random_block(int shape, Random& random) {
  const int down = random.between(0, 4 - square::shapes[shape].height);
  const int right = random.between(0, 4 - square::shapes[shape].width);
  return static_cast<Tetromino>(square::shapes[shape].block >> (4 * down + right));
}

std::vector<Tetromino> random_pieces(int count, int kinds, Random& random) {
  std::array<int, square::shape_count> shapes;
  std::iota(shapes.begin(), shapes.end(), 0);
  random.shuffle(shapes);
  std::vector<Tetromino> pieces(count);
  for (Tetromino& piece : pieces) piece = random_block(shapes[random.below(kinds)], random);
  return pieces;
}

std::vector<Tetromino> perfect_pieces(int count, int kinds, Random& random) {
  int root = 1;
  while ((root + 1) * (root + 1) <= count) ++root;
  if (root * root != count) {
    throw InputError(
        fmt::format("{} pieces cannot fill a square; that takes a square number of "
                    "them, such as {} or {}",
                    count, root * root, (root + 1) * (root + 1)));
  }
  std::vector<Tetromino> pieces;
  for (const square::Position& tile : random_tiling(2 * root, kinds, random)) {
    pieces.push_back(random_block(tile.shape, random));
  }
  random.shuffle(pieces);
  return pieces;
}

}  // namespace tessera::grading
