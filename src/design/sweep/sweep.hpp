#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tessera/design.hpp"

namespace tessera::design {

inline constexpr std::size_t max_cases = 100'000;
/// Rows times the pieces that vary.
inline constexpr std::size_t max_case_values = 4'000'000;

/// The boards of a sweep, or none if it keeps the puzzle's own.
struct BoardSizes {
  std::vector<std::string> names;  ///< The largest is last.
  std::function<std::vector<BoardCell>(const std::string& name)> cells_of;
};

/// The public `sweep`, once `options.boards` has been read.
Sweep sweep_over(const Puzzle& puzzle, const SweepOptions& options, const BoardSizes& sizes,
                 const Control& control);

}  // namespace tessera::design
