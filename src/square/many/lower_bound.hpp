#pragma once

#include "square/supply.hpp"

namespace tessera::square {

/// The smallest side that the area, the sums mod 4, the colourings and the walls do not rule out.
int lower_bound_of_side(const Supply& supply);

}  // namespace tessera::square
