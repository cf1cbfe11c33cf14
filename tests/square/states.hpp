#pragma once

#include <vector>

#include "square/question.hpp"
#include "square/samples.hpp"

namespace tessera::test::states {

using namespace square;  // NOLINT(google-build-using-namespace): the tests' own namespace.
using Board = SmallBoard;

/// Pieces dropped at random on a board, which is then cut down to them and `spare` more cells.
struct PackedState {
  PackedState(Random& random, int spare, int side = 7) {
    const auto kinds = shapes_of(random_pieces(random, 60, random.between(1, 19)), 60);
    Board open = Board::square(side);
    for (const int shape : kinds) {
      const int position = Board::size * random.below(side) + random.below(side);
      if (!positions_of(shape, open).has(position)) continue;
      covered |= cells_of<Board>(shape, position);
      open = open.without(covered);
      supply.give(shape);
    }
    std::vector<int> rest;
    open.for_each([&](int cell) { rest.push_back(cell); });
    random.shuffle(rest);
    free = covered;
    for (int i = 0; i < spare && i < std::ssize(rest); ++i) free |= Board::only(rest[i]);
  }

  [[nodiscard]] int spare() const { return free.count() - covered.count(); }

  [[nodiscard]] Question<Board> question() const { return {free, supply}; }

  Board covered{};
  Board free{};
  Supply supply;
};

inline Supply supply_of(const std::vector<Tetromino>& pieces) {
  return Supply(shapes_of(pieces, 52));
}

inline const AllowedMoves<Board> anywhere;

}  // namespace tessera::test::states
