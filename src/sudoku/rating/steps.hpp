#pragma once

#include <vector>

#include "sudoku/techniques/move.hpp"
#include "tessera/sudoku_rating.hpp"

namespace tessera::sudoku {

/// How far an explanation goes.
enum class Reach { one_step, next_digit, solution };

/// `grid` is as the move finds it.
Step step_of(const Houses& houses, const Grid& grid, const techniques::Move& move);

/// The steps from a grid towards `solution`, which is its only one.
Explanation steps_from(const Grid& grid, const Grid& solution, Reach reach, const Control& control);

}  // namespace tessera::sudoku
