#pragma once

#include <array>
#include <span>
#include <vector>

#include "square/lattice.hpp"
#include "square/supply.hpp"
#include "tessera/cell.hpp"

namespace tessera::square {

/// Marks some classes of a lattice: stripes, a checkerboard and the like. Wherever a shape goes, it
/// covers at least so many marked cells, so no packing exists if the pieces need more than are
/// free.
struct Colouring {
  int lattice = 0;
  unsigned classes = 0;
  std::array<int, shape_count> least{};

  [[nodiscard]] bool marks(int row, int column) const {
    return (classes >> class_of(lattice, row, column) & 1) != 0;
  }

  [[nodiscard]] TESSERA_INLINE int needed_by(const Supply& supply) const {
    int marked = 0;
    supply.for_each([&](int shape)
                        TESSERA_INLINE_LAMBDA { marked += supply.count(shape) * least[shape]; });
    return marked;
  }
};

struct ColouringBound {
  Colouring colouring;
  /// Marked cells to spare, scaled to the whole board. Below 0, there is no packing.
  int spare = 0;
};

/// Every colouring on these free cells, the tightest first.
std::vector<ColouringBound> colouring_bounds(std::span<const Cell> free, const Supply& supply);

}  // namespace tessera::square
