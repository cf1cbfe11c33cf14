#pragma once

#include "render/drawing.hpp"
#include "tessera/refutation.hpp"

namespace tessera::render {

/// The reasons, the board with its weights or marked cells, and the argument.
Drawing draw_refutation(const Puzzle& puzzle, const Refutation& refutation);

}  // namespace tessera::render
