#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pack/model/layout.hpp"

namespace tessera::pack {

/// Proofs that there is no solution, as sentences. They take no search. Split version 1
/// depends on whether there are any, so new proofs go behind `is_refuted` and never here.
std::vector<std::string> obstacles(const Puzzle& puzzle, const Layout& layout);

/// The cells that must be covered and that no placement has.
std::vector<BoardCell> uncoverable_cells(const Layout& layout);

/// The name of a colouring of the board that no packing can match. The areas must agree.
std::optional<std::string> forbidding_colouring(const Layout& layout);

}  // namespace tessera::pack
