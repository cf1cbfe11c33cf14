#include "square/many/lower_bound.hpp"

#include <bit>
#include <vector>

#include "square/colouring.hpp"
#include "square/many/walls.hpp"
#include "square/residues.hpp"

namespace tessera::square {
namespace {

/// More shapes than this nearly always line every wall, and would take longer to show it.
constexpr int most_shapes_for_walls = 6;

bool is_ruled_out(const Supply& supply, int side) {
  const int sum_of_rows = side * side * (side - 1) / 2;
  if (side * side == 4 * supply.pieces() &&
      residue_of_holes({sum_of_rows, sum_of_rows}, supply) != Residue{}) {
    return true;
  }
  std::vector<Cell> cells;
  cells.reserve(static_cast<std::size_t>(side) * side);
  for (int cell = 0; cell < side * side; ++cell) cells.push_back({cell / side, cell % side});
  if (colouring_bounds(cells, supply).front().spare < 0) return true;
  return std::popcount(supply.present()) <= most_shapes_for_walls &&
         waste_along_walls(supply, side) > side * side - 4 * supply.pieces();
}

}  // namespace

int lower_bound_of_side(const Supply& supply) {
  int side = area_bound(supply.pieces());
  while (is_ruled_out(supply, side)) ++side;
  return side;
}

}  // namespace tessera::square
