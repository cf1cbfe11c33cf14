#pragma once

#include <optional>

#include "tessera/sudoku_rating.hpp"

namespace tessera::sudoku {

/// The level that `rate` gives a puzzle with exactly one solution, or nullopt if that is above
/// `most` or the work was stopped. It tries no technique above `most` and no chain, so it is quick
/// enough to generate with.
///
/// Up to `Level::hard` it assumes nothing of a puzzle that has a solution: a level proves that
/// there is only one.
std::optional<Level> level_within(const Grid& puzzle, Level most, const Control& control = {});

}  // namespace tessera::sudoku
