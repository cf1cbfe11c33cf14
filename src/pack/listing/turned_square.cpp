#include <algorithm>
#include <map>
#include <utility>

#include "geometry/shape.hpp"
#include "square/shapes.hpp"
#include "tessera/pack.hpp"

namespace tessera {

Square smallest_turned_square(std::span<const Tetromino> pieces, Turn turn,
                              const Control& control) {
  // Tetrominoes that turn into each other are copies of one kind, so that the search does not try
  // them in each other's places.
  std::map<geometry::Shape, std::vector<int>> pieces_of_kind;
  int index = 0;
  for (const int shape : square::shapes_of(pieces, square::max_pieces)) {
    const std::array<Cell, 4>& cells = square::shapes[shape].cells;
    const auto turned = geometry::orientations({cells.begin(), cells.end()}, turn, false);
    pieces_of_kind[*std::min_element(turned.begin(), turned.end())].push_back(index++);
  }
  std::vector<Piece> kinds;
  std::vector<int> piece_of_placement;
  for (const auto& [shape, indices] : pieces_of_kind) {
    const int copies = static_cast<int>(indices.size());
    kinds.push_back({"", shape, turn, copies, copies});
    piece_of_placement.insert(piece_of_placement.end(), indices.begin(), indices.end());
  }
  Square square = smallest_square_for(kinds, control);
  std::vector<Placement> in_given_order(pieces.size());
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const int piece = piece_of_placement[i];
    in_given_order[piece] = {piece, std::move(square.placements.at(i).cells)};
  }
  square.placements = std::move(in_given_order);
  return square;
}

}  // namespace tessera
