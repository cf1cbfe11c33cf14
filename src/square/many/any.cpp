#include "square/many/bands.hpp"
#include "tessera/square.hpp"

namespace tessera {

Square any_smallest_square(std::span<const Tetromino> pieces, const Control& control) {
  using namespace square;
  const std::vector<int> piece_shapes = shapes_of(pieces, max_pieces);
  if (std::ssize(pieces) <= max_canonical_pieces) return smallest_square(pieces, control);
  const int bound = area_bound(static_cast<int>(pieces.size()));
  const Floor floor = pack_in_bands(Supply(piece_shapes), bound);
  return to_square(piece_shapes, floor.placed(), floor.side(), bound);
}

}  // namespace tessera
