#pragma once

#include <vector>

#include "pack/model/layout.hpp"
#include "tessera/pack.hpp"

namespace tessera::pack {

/// A motion that takes solutions to solutions, as what it does to open cells and to kinds.
struct Mapping {
  std::vector<CellIndex> cell;
  std::vector<int> kind;

  friend bool operator==(const Mapping&, const Mapping&) = default;
};

/// Mappings closed under composition, the identity first.
using Group = std::vector<Mapping>;

/// The motions of the sort asked for that take the board, with its colours, optional cells and
/// pins, to itself, and each kind's placements, with their colours, to those of a kind with the
/// same supply. Throws Stopped.
Group symmetries(const Layout& layout, Symmetry sort, const Control& control = {});

Row image(const Layout& layout, const Mapping& mapping, Row row);

/// One term of Burnside's sum.
struct FixedSolutions {
  Cover cover;       ///< Has one solution for each that some mapping leaves unchanged.
  int mappings = 0;  ///< So many mappings leave just as many unchanged.
};

/// The terms for all of `group` but the identity, without those that the area shows to be zero.
/// Throws Stopped.
std::vector<FixedSolutions> burnside_terms(const Layout& layout, const Group& group,
                                           const Control& control);

}  // namespace tessera::pack
