#include "square/many/bands.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "square/lattice.hpp"

namespace tessera::square {
namespace {

/// Copies of a shape on one class of a lattice tile the plane if it has a cell in each class.
bool tiles(int shape, int lattice) {
  unsigned classes = 0;
  for (const Cell& cell : shapes[shape].cells)
    classes |= 1U << class_of(lattice, cell.row, cell.column);
  return classes == 0xF;
}

/// The first `wanted` positions of one class that are free, or all of them if there are fewer.
std::vector<Position> band(const Floor& floor, int shape, int wanted, int lattice, int phase) {
  std::vector<Position> found;
  for (int row = 0; row < floor.side(); ++row) {
    for (int column = 0; column < floor.side(); ++column) {
      if (class_of(lattice, row, column) != phase || !floor.fits({shape, row, column})) continue;
      found.push_back({shape, row, column});
      if (std::ssize(found) == wanted) return found;
    }
  }
  return found;
}

std::vector<Position> best_band(const Floor& floor, int shape, int wanted) {
  const auto merit = [](const std::vector<Position>& positions) {
    const Position last = positions.empty() ? Position{} : positions.back();
    return std::array{static_cast<int>(positions.size()), -last.row, -last.column};
  };
  std::vector<Position> best;
  for (int lattice = 0; lattice < lattice_count; ++lattice) {
    for (int phase = 0; phase < 4 && tiles(shape, lattice); ++phase) {
      std::vector<Position> found = band(floor, shape, wanted, lattice, phase);
      if (merit(found) > merit(best)) best = std::move(found);
    }
  }
  return best;
}

bool fill(Floor& floor, const Supply& supply) {
  for (int shape = 0; shape < shape_count; ++shape) {
    int left = supply.count(shape);
    if (left == 0) continue;
    for (const Position& position : best_band(floor, shape, left)) {
      floor.place(position);
      --left;
    }
    for (int cell = 0; left > 0 && cell < floor.side() * floor.side(); ++cell) {
      const Position gap{shape, cell / floor.side(), cell % floor.side()};
      if (!floor.fits(gap)) continue;
      floor.place(gap);
      --left;
    }
    if (left > 0) return false;
  }
  return true;
}

}  // namespace

Floor pack_in_bands(const Supply& supply, int side) {
  for (;; ++side) {
    Floor floor(side);
    if (fill(floor, supply)) return floor;
  }
}

}  // namespace tessera::square
