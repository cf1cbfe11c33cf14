#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "pack/proofs/refute.hpp"

namespace tessera::pack {

/// "a, b, c and 2 more".
std::string listed(std::vector<std::string> names, std::size_t max_named = 3);

/// That the colouring of this name forbids the puzzle.
std::string colouring_reason(const std::string& colouring);

/// A proof in one sentence.
std::string reason_for(const Puzzle& puzzle, const Layout& layout, const Proof& proof);

/// Its sums, step by step.
std::vector<std::string> argument_for(const Puzzle& puzzle, const Layout& layout,
                                      const Evidence& evidence);

}  // namespace tessera::pack
