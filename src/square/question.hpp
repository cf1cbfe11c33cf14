#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "square/coverage.hpp"
#include "square/covers.hpp"
#include "square/supply.hpp"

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

/// Do these pieces fit on these free cells?
template <class Board>
struct Question {
  Board free;
  Supply supply;

  [[nodiscard]] int spare() const { return free.count() - 4 * supply.pieces(); }
};

struct Answer {
  Verdict verdict = Verdict::unknown;
  std::vector<Move> packing;  ///< Behind a yes.
  std::uint64_t nodes = 0;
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
    assert(positions_[move.shape].has(move.position));
    positions_[move.shape] = positions_[move.shape].without(Board::only(move.position));
    for (int i = 0; i < 4; ++i) {
      ways_[move.position + offsets<Board>[move.shape][i]].toggle(4 * move.shape + i);
    }
  }

  /// The allowed positions at which `shape` lies on free cells.
  [[nodiscard]] Board open(int shape, const Board& free) const {
    return positions_of(shape, free) & positions_[shape];
  }

  [[nodiscard]] const std::array<Board, shape_count>& positions() const { return positions_; }
  [[nodiscard]] TESSERA_INLINE const Ways& ways(unsigned cell) const { return ways_[cell]; }

 private:
  std::array<Board, shape_count> positions_;
  std::array<Ways, Board::size * Board::size> ways_;
};

}  // namespace tessera::square
