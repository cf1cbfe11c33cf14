#pragma once

#include <array>
#include <vector>

#include "formats/pack/chart.hpp"
#include "render/drawing.hpp"

namespace tessera::render {

/// Okabe and Ito's seven colours, then nine more that stay apart from them and from each other
/// under simulated red, green and blue blindness.
inline constexpr std::array<Colour, 16> palette = {
    0xE69F00, 0x56B4E9, 0x009E73, 0xF0E442, 0x0072B2, 0xD55E00, 0xCC79A7, 0x332288,
    0x666633, 0xFFAABB, 0x99DDFF, 0x882255, 0x99BB66, 0x9988FF, 0xBBEEAA, 0x553377};

/// A colour for each placement. Those that touch in a layer differ wherever the palette allows,
/// which is always for connected flat pieces. A piece keeps to its own colour when it can.
std::vector<Colour> piece_colours(const formats::Chart& chart);

/// Black or white, whichever reads better on `background`.
Colour ink_on(Colour background);

}  // namespace tessera::render
