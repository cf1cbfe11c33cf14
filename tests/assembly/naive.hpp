#pragma once

#include <string>
#include <vector>

#include "core/random.hpp"
#include "tessera/apart.hpp"

// These move pieces a cell at a time, and share no code with the library.

namespace tessera::test {

using Pieces = std::vector<std::vector<Cell>>;

/// The fewest moves until some pieces are free, trying every subset, direction and distance; 0 if
/// they never are. `freed` gets the two parts.
int naive_level(GridKind grid, const Pieces& pieces, std::vector<Pieces>* freed = nullptr);

/// Without groups.
bool naive_comes_apart(GridKind grid, const Pieces& pieces);

/// Replays the moves and says what is wrong with them or with the level; empty if nothing is.
/// `shortest` also holds each separation to `naive_level`.
std::string fault_in(const Puzzle& puzzle, const Solution& solution, const Disassembly& disassembly,
                     bool shortest);

struct Assembled {
  Puzzle puzzle;
  Solution solution;
};

/// A few pieces of scattered cells, which often interlock.
Assembled random_tangle(Random& random, GridKind grid);

Assembled with_a_cell_changed(Assembled made, Random& random);

/// Six notched sticks that fit together in at least one way.
Puzzle random_burr(Random& random);

}  // namespace tessera::test
