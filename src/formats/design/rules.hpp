#pragma once

#include <string>

#include "formats/pack/chart.hpp"
#include "tessera/puzzle.hpp"

// A challenge has one finish only under the puzzle's rules, so its player must be told them all.

namespace tessera::formats {

/// How to play, a paragraph to a line.
std::string challenge_rules(const Puzzle& puzzle);

/// A start with the marks that those rules speak of. Its placements must all be painted.
Chart with_marked_cells(Chart start, const Puzzle& puzzle);

}  // namespace tessera::formats
