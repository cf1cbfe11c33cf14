#include "square/many/lower_bound.hpp"

#include <vector>

#include "square/colouring.hpp"
#include "square/residues.hpp"

namespace tessera::square {
namespace {

bool is_ruled_out(const Supply& supply, int side) {
  const int sum_of_rows = side * side * (side - 1) / 2;
  if (side * side == 4 * supply.pieces() &&
      residue_of_holes({sum_of_rows, sum_of_rows}, supply) != Residue{}) {
    return true;
  }
  std::vector<Cell> cells;
  cells.reserve(static_cast<std::size_t>(side) * side);
  for (int cell = 0; cell < side * side; ++cell) cells.push_back({cell / side, cell % side});
  return colouring_bounds(cells, supply).front().spare < 0;
}

}  // namespace

int lower_bound_of_side(const Supply& supply) {
  int side = area_bound(supply.pieces());
  while (is_ruled_out(supply, side)) ++side;
  return side;
}

}  // namespace tessera::square
