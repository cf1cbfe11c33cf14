#pragma once

#include <array>
#include <string>
#include <vector>

#include "formats/pack/chart.hpp"
#include "render/drawing.hpp"

namespace tessera::render {

/// Okabe and Ito's seven colours, then nine more that stay apart from them and from each other
/// under simulated red, green and blue blindness.
inline constexpr std::array<Colour, 16> palette = {
    0xE69F00, 0x56B4E9, 0x009E73, 0xF0E442, 0x0072B2, 0xD55E00, 0xCC79A7, 0x332288,
    0x666633, 0xFFAABB, 0x99DDFF, 0x882255, 0x99BB66, 0x9988FF, 0xBBEEAA, 0x553377};

inline constexpr Colour piece_edge_colour = 0x1A1A1A;
inline constexpr Colour empty_cell_colour = 0xF4F4F4;
inline constexpr Colour empty_edge_colour = 0xBBBBBB;

/// `paint` unless it is empty, and else a colour that no other of 256 pieces has. Throws InputError
/// for a paint that is not "#rrggbb".
Colour own_colour(int piece, const std::string& paint);

/// A colour for each placement: its piece's own for the first copy, and for all if it is painted.
/// The rest differ from those that they touch, wherever the palette allows.
std::vector<Colour> piece_colours(const formats::Chart& chart);

/// `from`, moved so large a share of the way towards `to`.
Colour blend(Colour from, Colour to, double share);

/// Black or white, whichever reads better on `background`.
Colour ink_on(Colour background);

/// For the outline of a piece: `piece_edge_colour`, or grey if the piece is as dark as that.
Colour edge_on(Colour piece);

}  // namespace tessera::render
