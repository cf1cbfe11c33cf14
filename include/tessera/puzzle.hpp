#pragma once

#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tessera/cell.hpp"

namespace tessera {

/// How a piece may be moved besides sliding. On a solid board `rotate` and `flip` both mean the 24
/// rotations: a solid piece is never mirrored.
enum class Turn { fixed, rotate, flip };

/// A `max_count` that sets no limit.
inline constexpr int unlimited = std::numeric_limits<int>::max();

/// One kind of piece. Its copies are interchangeable.
struct Piece {
  std::string name;
  std::vector<Cell> cells;  ///< Need not be connected.
  Turn turn = Turn::flip;
  int min_count = 1;
  int max_count = 1;
  std::vector<int> colours = {};  ///< One for each cell, or empty. 0 is neutral.
};

struct BoardCell {
  Cell at;
  bool optional = false;  ///< It may stay empty.
  int colour = 0;         ///< 0 is neutral.
  std::string label = {};
};

/// Pieces to pack on a flat or solid board.
struct Puzzle {
  std::string title;
  std::vector<BoardCell> board;  ///< Empty when the smallest square is wanted.
  std::vector<Piece> pieces;
  std::optional<int> max_holes;  ///< At most so many optional cells stay empty.
  /// (piece colour, board colour) pairs that may meet. Neutral meets anything; equal colours still
  /// need a pair.
  std::vector<std::pair<int, int>> colour_pairs;
  std::vector<Cell> left_empty;   ///< Cells that no piece may cover. They are not counted as holes.
  std::vector<Placement> pinned;  ///< Pieces already placed. They count toward their kind's count.
};

/// A packing of a Puzzle, pinned pieces included, ordered by each placement's first cell.
using Solution = std::vector<Placement>;

/// An exact cover problem in Knuth's sense.
struct ExactCover {
  std::vector<std::string> items;
  /// The first so many items are covered exactly once; the others at most once.
  int primary_items = 0;
  std::vector<std::vector<int>> options;  ///< Each is a set of indices into `items`.
};

}  // namespace tessera
