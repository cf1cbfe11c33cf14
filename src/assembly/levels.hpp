#pragma once

#include <vector>

#include "assembly/workbench.hpp"
#include "tessera/apart.hpp"

namespace tessera::assembly {

// Both are for an assembly that is known to come apart.

/// The fewest moves up to and with one that frees something.
int first_level_of(Workbench& bench, std::vector<Body> assembly);

/// Moves name each body by its `name`.
Disassembly disassembly_of(Workbench& bench, std::vector<Body> assembly);

}  // namespace tessera::assembly
