#pragma once

#include <cstdint>
#include <functional>

#include "tessera/sudoku_generate.hpp"

namespace tessera::sudoku::generator {

/// As `generate`, for the 4x4. Its puzzles are few enough to run out, so they are not drawn at
/// random but listed in a shuffled order: those with few clues, then the others. `count` is not 0.
Generation list_fours(const Recipe& recipe, std::uint64_t count,
                      const std::function<void(const Entry&)>& deliver, const Control& control);

}  // namespace tessera::sudoku::generator
