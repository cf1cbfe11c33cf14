#include "geometry/region.hpp"

#include <cassert>
#include <limits>
#include <utility>

namespace tessera::geometry {

Region::Region(std::vector<Cell> cells)
    : cells_(std::move(cells)),
      corner_(corner(cells_)),
      extent_(extent(cells_)),
      numbers_(extent_.row * extent_.column * extent_.layer, outside) {
  assert(size() <= std::numeric_limits<std::int16_t>::max());
  for (int i = 0; i < size(); ++i) numbers_[place_in_box(cells_[i])] = static_cast<std::int16_t>(i);
}

std::vector<int> Region::permutation(const Lattice& lattice, const Motion& motion) const {
  const Cell slide = minus(corner_, lattice.home(corner_));
  std::vector<int> images;
  for (const Cell cell : lattice.moved(cells_, motion)) {
    images.push_back(find(plus(cell, slide)));
    if (images.back() == outside) return {};
  }
  return images;
}

}  // namespace tessera::geometry
