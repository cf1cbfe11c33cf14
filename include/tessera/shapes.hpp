#pragma once

#include <span>
#include <string>
#include <vector>

#include "tessera/puzzle.hpp"

// The colours and true shapes of pieces, for a program that draws them itself. Every function here
// throws InputError for a piece, a placement or a cell that is not of its puzzle or grid.

namespace tessera {

/// "#rrggbb": the piece's `paint`, or else a colour that follows from its place in the puzzle.
std::string piece_colour(const Puzzle& puzzle, int piece);

/// The colour of each placement in every picture. The first copy of a piece has `piece_colour`, and
/// so has every copy of a painted one. Other copies take colours that their neighbours lack.
std::vector<std::string> placement_colours(const Puzzle& puzzle, const Solution& solution);

/// Cells as one body. x grows with the columns, y with the rows and z with the layers. The edge of
/// a square, hexagon or triangle is 1, and so are a prism's height and a ball's diameter. Pictures
/// have y downwards and z towards the eye, so right-handed space is (x, -y, z).
///
/// - `centres`: [x, y, z] for each cell, in the order given.
/// - `polygons`: for each cell its [x, y] corners from above; for a ball, the square round it.
/// - `outlines`: {"layer", "corners"} for each closed line round the polygons or a hole in them.
/// - `faces`: the surface as convex polygons of [x, y, z], whose cross products point outwards.
/// - `edges`: pairs of [x, y, z] between which the surface bends.
/// - `rods`: pairs of indices into `centres`, of balls that touch.
/// - `axes`: the [x, y, z] that a slide adds for each row, column and layer of its step.
std::string shape_json(GridKind grid, std::span<const Cell> cells);

}  // namespace tessera
