#pragma once

#include "square/supply.hpp"

namespace tessera::square {

/// So many cells at least stay empty along the walls of a square, however many pieces of the
/// supply's shapes it holds. Some shapes cannot line a wall, and no colouring shows that.
///
/// Four strips, one along each wall, share no cell. Each is covered as well as it can be, by itself
/// and with no limit on pieces; a packing of the whole square does no better on any of them.
int waste_along_walls(const Supply& supply, int side);

}  // namespace tessera::square
