#pragma once

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "tessera/pack.hpp"

// Slow and obvious twins of the packing engine. They share no code with it.

namespace tessera::test {

using Packing = std::set<std::pair<int, std::vector<Cell>>>;

Packing packing_of(const Solution& solution);

/// Whether pieces turn in space.
bool is_solid(const Puzzle& puzzle);

/// What is wrong with a solution; empty if nothing is.
std::string fault_in(const Puzzle& puzzle, const Solution& solution);

/// Where each piece can lie, were no piece pinned.
std::vector<std::set<std::vector<Cell>>> naive_placements(const Puzzle& puzzle);

/// Every solution, unless the search takes more than `max_steps`.
std::optional<std::set<Packing>> naive_solutions(const Puzzle& puzzle, int max_steps);

/// The classes into which the puzzle's symmetries sort these solutions, each by its least member.
std::set<Packing> naive_classes(const Puzzle& puzzle, const std::set<Packing>& solutions,
                                Symmetry symmetry);

/// The same, where a packing is a solution for each way in which the colours of its pieces can lie.
/// Pinned pieces lie in one way.
std::multiset<Packing> naive_coloured_classes(const Puzzle& puzzle,
                                              const std::set<Packing>& solutions,
                                              Symmetry symmetry);

/// Each solution's options, ascending.
std::set<std::vector<int>> naive_covers(const ExactCover& problem);

/// A small puzzle that may use any feature, and often has symmetries and solutions.
Puzzle random_puzzle(Random& random);

/// The same on any grid.
Puzzle random_puzzle_on(GridKind grid, Random& random);

/// A `random_puzzle` for seeds below `square_seeds`, and then the other grids by turns.
inline Puzzle puzzle_of_seed(int seed, int square_seeds) {
  Random random(seed);
  if (seed < square_seeds) return random_puzzle(random);
  return random_puzzle_on(static_cast<GridKind>(1 + seed % 5), random);
}

ExactCover random_exact_cover(Random& random);

}  // namespace tessera::test
