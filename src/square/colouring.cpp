#include "square/colouring.hpp"

#include <algorithm>
#include <bit>

namespace tessera::square {
namespace {

constexpr unsigned all_classes = 0xF;

Colouring make_colouring(int lattice, unsigned classes) {
  Colouring colouring{lattice, classes, {}};
  for (int shape = 0; shape < shape_count; ++shape) {
    colouring.least[shape] = 4;
    // A shape's first cell meets every class of every lattice within these shifts.
    for (const Cell& shift : {Cell{0, 0}, {0, 1}, {0, 2}, {0, 3}, {1, 0}, {1, 1}, {2, 0}, {3, 0}}) {
      int marked = 0;
      for (const Cell& cell : shapes[shape].cells) {
        marked += colouring.marks(cell.row + shift.row, cell.column + shift.column) ? 1 : 0;
      }
      colouring.least[shape] = std::min(colouring.least[shape], marked);
    }
  }
  return colouring;
}

/// Made on first use: as a constant it would exceed clang's limit on evaluation.
const auto& all_colourings() {
  static const auto table = [] {
    std::array<std::array<Colouring, all_classes>, lattice_count> all;
    for (int lattice = 0; lattice < lattice_count; ++lattice) {
      for (unsigned classes = 1; classes < all_classes; ++classes) {
        all[lattice][classes] = make_colouring(lattice, classes);
      }
    }
    return all;
  }();
  return table;
}

}  // namespace

std::vector<ColouringBound> colouring_bounds(std::span<const Cell> free, const Supply& supply) {
  std::vector<ColouringBound> bounds;
  for (int lattice = 0; lattice < lattice_count; ++lattice) {
    std::array<int, 4> cells{};
    for (const Cell& cell : free) ++cells[class_of(lattice, cell.row, cell.column)];
    for (unsigned classes = 1; classes < all_classes; ++classes) {
      const Colouring& colouring = all_colourings()[lattice][classes];
      int spare = -colouring.needed_by(supply);
      for (int i = 0; i < 4; ++i) spare += (classes >> i & 1) != 0 ? cells[i] : 0;
      bounds.push_back({colouring, 4 * spare / std::popcount(classes)});
    }
  }
  std::stable_sort(bounds.begin(), bounds.end(),
                   [](const auto& a, const auto& b) { return a.spare < b.spare; });
  return bounds;
}

}  // namespace tessera::square
