#pragma once

#include <cstdint>
#include <vector>

namespace tessera::test {

/// How many assignments to the variables from 1 to `variables` satisfy these DIMACS clauses.
std::uint64_t naive_models(const std::vector<std::vector<int>>& clauses, int variables);

}  // namespace tessera::test
