#pragma once

#include <vector>

#include "tessera/sudoku_rating.hpp"

namespace tessera::sudoku {

/// How far an explanation goes.
enum class Reach { one_step, next_digit, solution };

/// The steps from a grid towards `solution`, which is its only one.
Explanation steps_from(const Grid& grid, const Grid& solution, Reach reach, const Control& control);

}  // namespace tessera::sudoku
