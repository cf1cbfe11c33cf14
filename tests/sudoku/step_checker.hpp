#pragma once

#include <span>
#include <string>

#include "tessera/sudoku_rating.hpp"

// Shares no code with the techniques that it checks.

namespace tessera::test {

/// Replays the steps on plain pencil marks. Returns the first fault, or "" if every step agrees
/// with the solution, changes something, is a real single if it says so and gives the cells that it
/// rests on, and the grid ends full.
std::string fault_in_steps(const sudoku::Grid& puzzle, const sudoku::Grid& solution,
                           std::span<const sudoku::Step> steps);

}  // namespace tessera::test
