#pragma once

#include <array>
#include <utility>
#include <vector>

#include "square/colouring.hpp"
#include "square/coverage.hpp"
#include "square/covers.hpp"
#include "square/supply.hpp"
#include "square/weights.hpp"

namespace tessera::square {

enum class Verdict { no, yes, unknown };

/// A shape with the corner of its bounding box on a cell.
struct Move {
  int shape = 0;
  int position = 0;

  friend bool operator==(const Move&, const Move&) = default;
};

template <class Board>
TESSERA_INLINE Move move_covering(unsigned cell, unsigned way) {
  return {static_cast<int>(way / 4), static_cast<int>(cell - offsets<Board>[way / 4][way % 4])};
}

inline constexpr int no_shape = -1;

/// Do these pieces fit on these free cells?
template <class Board>
struct Question {
  Board free;
  Supply supply;
  /// If there is one, a piece of this shape must be at one of `wanted_positions`.
  int wanted_shape = no_shape;
  Board wanted_positions{};
  /// Colourings that are worth checking at every node, with the cells that they mark.
  std::vector<std::pair<Board, Colouring>> colourings = {};
  /// Set if they too are worth checking at every node.
  const Weights* weights = nullptr;
};

/// The moves that have not been ruled out for good, in the two forms that the search reads.
template <class Board>
class AllowedMoves {
 public:
  AllowedMoves() {
    positions_.fill(Board::square(Board::size));
    ways_.fill(Ways::all());
  }

  /// Rules out a move that no packing of any later question has.
  void forbid(Move move) {
    positions_[move.shape] = positions_[move.shape].without(Board::only(move.position));
    for (int i = 0; i < 4; ++i) {
      ways_[move.position + offsets<Board>[move.shape][i]].toggle(4 * move.shape + i);
    }
  }

  [[nodiscard]] const std::array<Board, shape_count>& positions() const { return positions_; }
  [[nodiscard]] TESSERA_INLINE const Ways& ways(unsigned cell) const { return ways_[cell]; }

 private:
  std::array<Board, shape_count> positions_;
  std::array<Ways, Board::size * Board::size> ways_;
};

}  // namespace tessera::square
