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

/// The cells that a puzzle is made of. With layers, squares are cubes, and hexagons and triangles
/// are prisms. The last two are BurrTools' grids of tetrahedra.
enum class GridKind { square, hex, triangle, sphere, rhombic, tetra_octa };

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
  std::string paint = {};         ///< "#rrggbb" for every picture, or empty to have one chosen.
  /// (group, most copies) pairs. Pieces of one group need not come apart from each other.
  std::vector<std::pair<int, int>> groups = {};
  int weight = 1;  ///< When a solid is taken apart, the side with the heaviest piece stays still.
};

struct BoardCell {
  Cell at;
  bool optional = false;  ///< It may stay empty.
  int colour = 0;         ///< 0 is neutral.
  std::string label = {};
};

/// Labels of board cells that belong together, such as a calendar's months.
struct LabelGroup {
  std::string name;
  std::vector<std::string> labels;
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
  std::vector<LabelGroup> label_groups = {};
  GridKind grid = GridKind::square;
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
