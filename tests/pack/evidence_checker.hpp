#pragma once

#include <string>

#include "tessera/refutation.hpp"

namespace tessera::test {

/// Why some evidence fails to prove that a puzzle has no solution; empty if it proves it. This
/// shares no code with the engine, and trusts none of the evidence's numbers.
std::string flaw_in(const Puzzle& puzzle, const Evidence& evidence);

}  // namespace tessera::test
