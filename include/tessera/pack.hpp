#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "tessera/control.hpp"
#include "tessera/puzzle.hpp"
#include "tessera/square.hpp"

// Every function here throws InputError for a puzzle that is malformed or past a limit.

namespace tessera {

/// Which solutions are taken to be the same.
enum class Symmetry {
  none,       ///< All are counted.
  rotations,  ///< Those that a rotation of the board maps to each other.
  all,        ///< Those that a rotation or a reflection maps to each other.
};

struct Count {
  std::string solutions;  ///< In decimal, of any size. A lower bound when not complete.
  bool complete = false;  ///< False when the Control cut the search short.
  std::uint64_t nodes = 0;
};

struct Listing {
  std::uint64_t solutions = 0;  ///< How many were delivered.
  bool complete = false;        ///< False when the Control cut the search short.
  std::uint64_t nodes = 0;
};

Count count(const Puzzle& puzzle, Symmetry symmetry = Symmetry::none, const Control& control = {});
Count count(const ExactCover& problem, const Control& control = {});

/// Hands solutions to `take`, one at a time, until it returns false or none is left. Their order
/// does not depend on threads or on the processor.
Listing solve(const Puzzle& puzzle, const std::function<bool(const Solution&)>& take,
              Symmetry symmetry = Symmetry::none, const Control& control = {});

/// The same for an exact cover; a solution is its options' indices, ascending.
Listing solve(const ExactCover& problem, const std::function<bool(const std::vector<int>&)>& take,
              const Control& control = {});

/// Sentences that say why a puzzle has no solution, as far as that shows without a search, and
/// whether its pieces were kept from turning. May be empty.
std::vector<std::string> why_no_solution(const Puzzle& puzzle);

/// The smallest square that holds `min_count` copies of each of these flat pieces. Placements are
/// ordered by piece.
Square smallest_square_for(const std::vector<Piece>& pieces, const Control& control = {});

/// A smallest square for tetrominoes that may turn, in any layout, up to 64x64.
Square smallest_turned_square(std::span<const Tetromino> pieces, Turn turn,
                              const Control& control = {});

}  // namespace tessera
