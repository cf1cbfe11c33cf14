#pragma once

#include <cstdint>
#include <optional>

#include "square/many/floor.hpp"
#include "square/supply.hpp"
#include "tessera/control.hpp"

namespace tessera::square {

/// Tries to fill a large square with as little waste as it can: band by band, a small window at a
/// time, and the last corner by exact search. Failing proves nothing; another `seed` may succeed.
/// Adds its effort to `nodes`.
std::optional<Floor> pack_by_windows(const Supply& supply, int side, std::uint64_t seed,
                                     const Control& control, std::uint64_t& nodes);

}  // namespace tessera::square
