#pragma once

#include "square/many/floor.hpp"
#include "square/supply.hpp"

namespace tessera::square {

/// A packing without a search, in the smallest square from `side` up that this method fills.
/// Each shape tiles the plane by itself, so each gets a band of its own, and cells are wasted only
/// along the walls and between the bands.
Floor pack_in_bands(const Supply& supply, int side);

}  // namespace tessera::square
