#pragma once

#include <optional>

#include "pack/model/cover.hpp"
#include "tessera/control.hpp"

// A room is a set of cells that rows join to each other and to no other cell. Both throw Stopped.

namespace tessera::pack {

/// Whether several rooms have more than one cell, and all cells are required.
bool has_rooms(const Cover& cover, const Control& control);

/// The same cover with its cells numbered room by room, the smallest room first and each along its
/// own short sides. The memo's states then add up over the rooms, and do not multiply. Nullopt
/// unless it `has_rooms`.
std::optional<Cover> room_by_room(const Cover& cover, const Control& control);

}  // namespace tessera::pack
