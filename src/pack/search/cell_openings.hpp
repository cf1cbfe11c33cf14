#pragma once

#include <cstddef>
#include <vector>

#include "pack/model/symmetry.hpp"
#include "pack/search/tree/tree.hpp"

namespace tessera::pack {

/// Ways to break a puzzle's symmetry that need no unique piece. Each takes a few cells that
/// part of the group moves among themselves, such as the centre or some corners, and has one
/// opening from each orbit of the ways to cover them. None has more than `max_openings`. Throws
/// Stopped.
std::vector<std::vector<Opening>> cell_openings(const Layout& layout, const Group& group,
                                                std::size_t max_openings, const Control& control);

}  // namespace tessera::pack
