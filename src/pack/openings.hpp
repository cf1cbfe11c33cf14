#pragma once

#include <vector>

#include "core/cpu.hpp"
#include "pack/symmetry.hpp"
#include "pack/tree/tree.hpp"

namespace tessera::pack {

/// Openings that break a puzzle's symmetry. Each places one row for a whole orbit under `group`,
/// and bars that orbit from the openings after it; the last places nothing.
struct Openings {
  std::vector<Opening> list = {Opening{}};
  Group group;  ///< All of the puzzle's group, or a subgroup.
};

/// Ways to break the symmetry, the likeliest to give a small tree first. Never empty.
std::vector<Openings> candidate_openings(const Layout& layout, const Group& group);

/// The candidate whose tree a sample shows to be smallest.
Openings best_openings(const Layout& layout, const Group& group, Isa isa, const Control& control);

}  // namespace tessera::pack
