#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pack/model/layout.hpp"

namespace tessera::pack {

/// Proofs that there is no solution, as sentences. They take no search.
std::vector<std::string> obstacles(const Puzzle& puzzle, const Layout& layout);

/// The name of a colouring of the board that no packing can match. The areas must agree.
std::optional<std::string> forbidding_colouring(const Layout& layout);

}  // namespace tessera::pack
