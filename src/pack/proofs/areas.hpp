#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "pack/model/cover.hpp"

namespace tessera::pack {

/// The copies that each pool of a room may have.
using Counts = std::vector<Supply>;

/// Whether some choice of copies has exactly this area.
bool can_make_area(const Counts& counts, int area);

/// The least and the most copies in any such choice; nullopt if there is none.
std::optional<Counts> narrowed_to_area(Counts counts, int area);

/// The effort of narrowing.
std::uint64_t narrowing_work(const Counts& counts);

}  // namespace tessera::pack
