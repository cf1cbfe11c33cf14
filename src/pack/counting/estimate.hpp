#pragma once

#include <optional>

#include "pack/counting/plan.hpp"
#include "tessera/long_count.hpp"

namespace tessera::pack {

/// Takes a second or two. Nullopt if `control` stops it.
std::optional<Estimate> estimate(const Plan& plan, const Control& control);

}  // namespace tessera::pack
