#include "square/colouring.hpp"

#include <algorithm>
#include <bit>

namespace tessera::square {
namespace {

constexpr unsigned all_classes = 0xF;

Colouring make_colouring(int lattice, unsigned classes, const Supply& supply) {
  Colouring colouring{lattice, classes, {}};
  supply.for_each([&](int shape) {
    colouring.least[shape] = 4;
    // Every lattice repeats after four rows and four columns.
    for (int shift = 0; shift < 16; ++shift) {
      int marked = 0;
      for (const Cell& cell : shapes[shape].cells) {
        marked += colouring.marks(cell.row + shift / 4, cell.column + shift % 4) ? 1 : 0;
      }
      colouring.least[shape] = std::min(colouring.least[shape], marked);
    }
  });
  return colouring;
}

}  // namespace

std::vector<ColouringBound> colouring_bounds(std::span<const Cell> free, const Supply& supply) {
  std::vector<ColouringBound> bounds;
  for (int lattice = 0; lattice < lattice_count; ++lattice) {
    std::array<int, 4> cells{};
    for (const Cell& cell : free) ++cells[class_of(lattice, cell.row, cell.column)];
    for (unsigned classes = 1; classes < all_classes; ++classes) {
      const Colouring colouring = make_colouring(lattice, classes, supply);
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
