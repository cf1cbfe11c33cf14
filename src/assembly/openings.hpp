#pragma once

#include "assembly/case.hpp"
#include "pack/counting/plan.hpp"

namespace tessera::assembly {

struct SampledTree {
  pack::Tree tree;
  pack::Split whole;
};

/// A tree of the case's cover, with weighted openings that break what symmetry they can. It decides
/// the jobs of a count, so must stay as it is. Throws pack::Stopped.
SampledTree tree_to_count(const Case& matter, Isa isa, const Control& control);

/// Of walking a tree and taking its assemblies apart, in nodes.
inline double effort_of(const pack::Split& whole) {
  return whole.nodes + 200 * whole.solutions;
}

}  // namespace tessera::assembly
