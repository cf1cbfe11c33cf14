#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "geometry/shape.hpp"

namespace tessera::pack {

/// Orders cells with the board's longest side changing slowest, which keeps the edge between filled
/// and empty cells short.
class ScanOrder {
 public:
  explicit ScanOrder(Cell extent) {
    const std::array<int, 3> sides = geometry::coordinates(extent);
    std::stable_sort(axes_.begin(), axes_.end(), [&](int a, int b) { return sides[a] > sides[b]; });
  }

  bool operator()(Cell a, Cell b) const { return key(a) < key(b); }

  bool operator()(const std::vector<Cell>& a, const std::vector<Cell>& b) const {
    return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(), *this);
  }

 private:
  [[nodiscard]] std::array<int, 3> key(Cell cell) const {
    const std::array<int, 3> at = geometry::coordinates(cell);
    return {at[axes_[0]], at[axes_[1]], at[axes_[2]]};
  }

  std::array<int, 3> axes_ = {2, 0, 1};
};

}  // namespace tessera::pack
