#include "square/shapes.hpp"

#include <algorithm>
#include <string>
#include <tuple>

#include "tessera/error.hpp"

namespace tessera::square {

std::vector<int> shapes_of(std::span<const Tetromino> pieces, int most) {
  if (pieces.empty() || std::ssize(pieces) > most) {
    throw InputError("there are " + std::to_string(pieces.size()) + " pieces; give 1 to " +
                     std::to_string(most));
  }
  std::vector<int> found;
  found.reserve(pieces.size());
  for (const Tetromino piece : pieces) {
    const std::optional<int> shape = shape_of(piece);
    if (!shape) {
      throw InputError("piece " + std::to_string(found.size() + 1) + " is not a tetromino");
    }
    found.push_back(*shape);
  }
  return found;
}

Placement to_placement(int piece, const Position& position) {
  Placement placement{piece, {}};
  placement.cells.reserve(4);
  for (const Cell& cell : shapes[position.shape].cells) {
    placement.cells.push_back({position.row + cell.row, position.column + cell.column});
  }
  return placement;
}

Square to_square(std::span<const int> piece_shapes, std::vector<Position> positions, int side,
                 int lower_bound) {
  std::sort(positions.begin(), positions.end(), [](const Position& a, const Position& b) {
    return std::tie(a.shape, a.row, a.column) < std::tie(b.shape, b.row, b.column);
  });
  std::array<int, shape_count> next{};
  for (int i = static_cast<int>(positions.size()) - 1; i >= 0; --i) next[positions[i].shape] = i;

  Square square;
  square.side = side;
  square.lower_bound = lower_bound;
  square.proven = square.complete = side == lower_bound;
  square.placements.reserve(piece_shapes.size());
  for (int piece = 0; piece < std::ssize(piece_shapes); ++piece) {
    square.placements.push_back(to_placement(piece, positions[next[piece_shapes[piece]]++]));
  }
  return square;
}

}  // namespace tessera::square
