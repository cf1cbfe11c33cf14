#pragma once

#include "pack/counting/version_1.hpp"

// Trees for puzzles like burrs, on covers that `reduce.hpp` has cut down. They decide the jobs of
// counts, so must stay as they are. Both functions throw Stopped.

namespace tessera::pack {

struct SampledTree {
  Tree tree;
  Split whole;
};

/// A tree of `cover`, which numbers the pieces' rows as `layout` does, with weighted openings that
/// break what symmetry they can.
SampledTree lean_tree(const Layout& layout, const Cover& cover, const Group& group, Isa isa,
                      const Control& control);

/// Of walking a tree and looking closely at each solution, in nodes.
inline double effort_of(const Split& whole) {
  return whole.nodes + 200 * whole.solutions;
}

/// The subject without its dead rows and its holes. Nullopt unless some cells are optional and
/// the others alone decide which choices of rows are solutions.
std::optional<Term> lean_term(const Subject& subject, Isa isa, const Control& control);

}  // namespace tessera::pack
