#pragma once

#include <span>

#include "render/drawing.hpp"
#include "tessera/puzzle.hpp"

// Parts of a page of one's own design. Each is as large as its box allows, and centred in it.

namespace tessera::render {

struct Box {
  Point corner;
  double width = 0;
  double height = 0;
};

struct Look {
  bool solid = false;        ///< A board that is not flat is shown in space, not layer by layer.
  bool coloured = true;      ///< If not, pieces are light grey. They are named and outlined anyway.
  double largest_cell = 32;  ///< In points.
};

/// The board with a solution on it, which may be partial or empty.
void draw_board_in(const Box& box, const Puzzle& puzzle, const Solution& solution, const Look& look,
                   Drawing& drawing);

/// Loose pieces in rows, by their indices, which may repeat. Only those that cannot lie flat are
/// shown in space.
void draw_pieces_in(const Box& box, const Puzzle& puzzle, std::span<const int> pieces,
                    const Look& look, Drawing& drawing);

/// The height in which `draw_pieces_in` has cells of `cell` points.
double height_of_pieces(double width, const Puzzle& puzzle, std::span<const int> pieces,
                        double cell);

}  // namespace tessera::render
