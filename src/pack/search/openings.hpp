#pragma once

#include <vector>

#include "core/cpu.hpp"
#include "pack/model/symmetry.hpp"
#include "pack/search/tree/tree.hpp"
#include "tessera/control.hpp"

namespace tessera::pack {

/// Openings that break a puzzle's symmetry: they place a piece that every solution has once, in one
/// position from each orbit under `group`.
struct Openings {
  std::vector<Opening> list = {Opening{}};
  Group group;  ///< The part of the puzzle's group that keeps this kind; empty if there is none.
};

/// Chooses the piece whose tree samples show to be smallest: it can matter threefold. The samples
/// take a few percent of the search's effort, and no more than about `max_effort`.
Openings best_openings(const Layout& layout, const Group& group, double max_effort, Isa isa,
                       const Control& control);

/// One row from each orbit of the pieces' rows, under the part of `group` that keeps every kind,
/// weighted by the orbit's size. Throws Stopped.
std::vector<Opening> row_orbits(const Layout& layout, Group group, const Control& control);

}  // namespace tessera::pack
