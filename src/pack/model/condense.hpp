#pragma once

#include "pack/model/layout.hpp"

namespace tessera::pack {

/// Sets `Cover::condensed` where that makes the cover much smaller, as when hexagons are drawn as
/// six triangles. Cubes are left as they are, since stored counts rest on their trees. Throws
/// Stopped.
///
/// If every row on one cell is on another too, the other's further rows are in no solution, as they
/// would leave the first uncoverable. Without those dead rows the two cells are one. That holds
/// whatever the supplies are.
///
/// The condensed cover has the same rows under the same numbers. It has one more kind, of no
/// copies, and one more cell, the last: the dead rows have both, and no other row has either.
void condense(Layout& layout, const Control& control);

}  // namespace tessera::pack
