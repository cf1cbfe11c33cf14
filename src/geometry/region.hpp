#pragma once

#include <cassert>
#include <cstdint>
#include <vector>

#include "geometry/lattice.hpp"

namespace tessera::geometry {

/// Up to 32,767 numbered cells, with the number of any cell found in constant time.
class Region {
 public:
  static constexpr int outside = -1;

  Region() = default;
  explicit Region(std::vector<Cell> cells);

  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
  [[nodiscard]] int size() const { return static_cast<int>(cells_.size()); }

  /// The position of `cell` in `cells()`, or `outside`.
  [[nodiscard]] int find(Cell cell) const {
    const Cell last = plus(corner_, extent_);
    const bool in_box = cell.row >= corner_.row && cell.row < last.row &&
                        cell.column >= corner_.column && cell.column < last.column &&
                        cell.layer >= corner_.layer && cell.layer < last.layer;
    return in_box ? numbers_[place_in_box(cell)] : outside;
  }

  /// The cell that each cell goes to when the region is moved and slid back onto itself; empty if
  /// it does not land on itself.
  [[nodiscard]] std::vector<int> permutation(const Lattice& lattice, const Motion& motion) const;

 private:
  [[nodiscard]] int place_in_box(Cell cell) const {
    const Cell at = minus(cell, corner_);
    assert(at.row >= 0 && at.column >= 0 && at.layer >= 0);
    assert(at.row < extent_.row && at.column < extent_.column && at.layer < extent_.layer);
    return (at.layer * extent_.row + at.row) * extent_.column + at.column;
  }

  std::vector<Cell> cells_;
  Cell corner_;
  Cell extent_;
  std::vector<std::int16_t> numbers_;
};

}  // namespace tessera::geometry
