#pragma once

#include <vector>

#include "design/challenges/finisher.hpp"

namespace tessera::design {

/// Solutions to make challenges from, none an image of another.
struct Stock {
  std::vector<Rows> solutions;
  bool complete = false;  ///< The puzzle has no others.
};

/// The first `wanted` solutions, and as many more as a moment's search gives. Throws Stopped.
Stock take_stock(const Puzzle& puzzle, const Prepared& prepared, std::size_t wanted,
                 const Control& control);

/// Another solution, unlike this one if it can be. Those that a search lists first have most of
/// their pieces in common. Throws Stopped.
Rows stirred(const Rows& solution, const Prepared& prepared, Finisher& finisher, Random& random);

}  // namespace tessera::design
