#pragma once

#include <vector>

#include "pack/model/cover.hpp"

namespace tessera::pack {

/// Twins are kinds with the same rows: one shape under several names. For each kind, this lists
/// itself and its later twins, or nothing if it has an earlier one. Rows must be sorted by kind.
/// The last kind is the hole, and is nobody's twin.
std::vector<std::vector<int>> twins_of(const Cover& cover);

void add_supply(Supply& sum, const Supply& more);

/// The copies of these kinds together. They are of one size, and there is at least one.
Supply pooled_supply(const std::vector<Supply>& kinds, const std::vector<int>& pooled);

/// `kinds`, where the first of each list has the copies of all in it and the others have none.
std::vector<Supply> pooled_supplies(std::vector<Supply> kinds,
                                    const std::vector<std::vector<int>>& twins);

}  // namespace tessera::pack
