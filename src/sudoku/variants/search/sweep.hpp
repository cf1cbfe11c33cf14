#pragma once

#include <span>

#include "sudoku/variants/search/plan.hpp"
#include "sudoku/variants/search/vectors.hpp"

namespace tessera::sudoku::variants::search {

/// How each lane stands after a sweep.
struct Standing {
  Lanes failed;    ///< Not 0 if the lane has no solution.
  Lanes open;      ///< The cells with several digits.
  Lanes checksum;  ///< Nearly always changes when a digit goes.
};

/// Runs each operation of the plan once on all lanes, but for the custom ones. A lane that had one
/// digit in each cell, and has not failed, keeps all of those rules.
Standing sweep(Isa isa, const Plan& plan, std::span<Lanes> slots);

}  // namespace tessera::sudoku::variants::search
