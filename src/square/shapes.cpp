#include "square/shapes.hpp"

#include <string>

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

}  // namespace tessera::square
