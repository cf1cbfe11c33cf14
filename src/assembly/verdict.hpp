#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "assembly/workbench.hpp"

// Whether pieces come apart, by any moves at all. Moves can be undone, and fewer pieces are never
// held more tightly. So the verdict does not depend on which separations are made first, and pieces
// that are stuck by themselves are stuck in every assembly.

namespace tessera::assembly {

/// Some pieces that never part, and that no group excuses.
struct Knot {
  std::vector<Body> bodies;
  bool is_hopeless = false;  ///< No assembly that has them comes apart.
};

/// Nullopt if the assembly comes apart.
std::optional<Knot> find_knot(Workbench& bench, const std::vector<Body>& assembly);

/// Leaves out pieces of a hopeless knot while the rest stay one, trying the last first. No try may
/// look at more than `max_states`.
void tighten(Workbench& bench, std::vector<Body>& knot, std::uint64_t max_states);

}  // namespace tessera::assembly
