#pragma once

#include <vector>

#include "pack/model/cover.hpp"

namespace tessera::pack {

/// Twins are kinds with the same rows: one shape under several names. For each kind, this lists
/// itself and its later twins, or nothing if it has an earlier one. Rows must be sorted by kind.
/// The last kind is the hole, and is nobody's twin.
std::vector<std::vector<int>> twins_of(const Cover& cover);

}  // namespace tessera::pack
