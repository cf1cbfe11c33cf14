#pragma once

#include <cstddef>
#include <vector>

#include "tessera/sudoku_rating.hpp"

// The public functions, for a caller that has already proved `solution` to be the only one.

namespace tessera::sudoku {

Difficulty rate_solved(const Grid& puzzle, const Grid& solution);

/// The first `most` steps, or all if there are fewer.
std::vector<Step> explain_solved(const Grid& puzzle, const Grid& solution, std::size_t most);

}  // namespace tessera::sudoku
