#pragma once

namespace tessera::square {

/// Seven lattices split the plane's cells into four classes: rows, columns, two diagonals, two
/// brick patterns and the 2x2 pattern.
inline constexpr int lattice_count = 7;

constexpr int class_of(int lattice, int row, int column) {
  if (lattice == 0) return row % 2 * 2 + column % 2;
  if (lattice <= 4) return ((lattice - 1) * row + column) % 4;
  return (row + 2 * (lattice - 5) * column) % 4;
}

}  // namespace tessera::square
