#pragma once

#include <cstdint>
#include <optional>

#include "cli/command.hpp"

namespace tessera::cli {

void add_seed_option(Command& command, std::optional<std::uint64_t>& seed);

/// The seed that the user gave, or else a new one, which a terminal is told.
std::uint64_t seed_or_fresh(std::optional<std::uint64_t> seed);

}  // namespace tessera::cli
