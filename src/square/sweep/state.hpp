#pragma once

#include <cstdint>
#include <vector>

#include "square/sweep/purse.hpp"

namespace tessera::square {

/// The numbers of a State. Set apart from its vectors, they are copied in one piece.
struct alignas(32) Counts {
  std::uint64_t pieces;  ///< A bit for each piece that is left.
  unsigned shapes;       ///< A bit for each shape that is left.
  int spare;
  int stage;   ///< How far along its route the work has come.
  float mark;  ///< For the caller. A state inherits its parent's.
  unsigned route;
  std::uint16_t hole_rows;  ///< The sums, mod 4, over the free cells that will stay empty.
  std::uint16_t hole_columns;
};

/// A partial packing, as far as it matters for the rest.
template <class Board>
struct State : Counts {
  Board free;
  Purse purse;
};

/// A move from a state of one level to a state of the next.
struct Link {
  std::uint32_t parent;
  std::uint32_t child;
  std::uint16_t shape;
  std::uint16_t position;
};

/// States that have the same number of pieces left.
template <class Board>
struct Level {
  std::vector<State<Board>> states;
  std::vector<Link> links;  ///< Into this level. Each state's first comes before the next state's.
};

}  // namespace tessera::square
