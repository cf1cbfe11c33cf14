#pragma once

#include <array>

#include "square/bitboard.hpp"
#include "square/supply.hpp"

namespace tessera::square {

// Moving a tetromino changes the sum of its rows by a multiple of 4, and so for its columns. The
// pieces therefore fix both sums, mod 4, over the cells that they cover, wherever they go; what is
// left of the board's sums belongs to the cells that stay empty.

/// Sums of rows and of columns, mod 4.
struct Residue {
  int row = 0;
  int column = 0;

  friend bool operator==(const Residue&, const Residue&) = default;
};

inline constexpr auto shape_residues = [] {
  std::array<Residue, shape_count> all{};
  for (int shape = 0; shape < shape_count; ++shape) {
    for (const Cell& cell : shapes[shape].cells) {
      all[shape].row += cell.row;
      all[shape].column += cell.column;
    }
  }
  return all;
}();

/// The sums over the cells that stay empty, given those over all free cells.
TESSERA_INLINE Residue residue_of_holes(Residue free, const Supply& supply) {
  for (unsigned left = supply.present(); left != 0; left &= left - 1) {
    const int shape = std::countr_zero(left);
    free.row -= supply.count(shape) * shape_residues[shape].row;
    free.column -= supply.count(shape) * shape_residues[shape].column;
  }
  return {free.row & 3, free.column & 3};
}

template <class Board>
TESSERA_INLINE Residue residue_of(const Board& cells) {
  static constexpr std::array<typename Board::Pattern, 4> bits = {
      Board::Pattern::where([](int row, int) { return (row & 1) != 0; }),
      Board::Pattern::where([](int row, int) { return (row & 2) != 0; }),
      Board::Pattern::where([](int, int column) { return (column & 1) != 0; }),
      Board::Pattern::where([](int, int column) { return (column & 2) != 0; })};
  return {(cells & bits[0].at(0)).count() + 2 * (cells & bits[1].at(0)).count(),
          (cells & bits[2].at(0)).count() + 2 * (cells & bits[3].at(0)).count()};
}

/// Whether the sums allow a packing with `spare` cells to spare. If so, `holes` is set to the free
/// cells that may stay empty.
template <class Board>
TESSERA_INLINE bool residues_allow(const Board& free, const Supply& supply, int spare,
                                   Board& holes) {
  static constexpr auto lattices = [] {
    std::array<typename Board::Pattern, 16> all{};
    for (int i = 0; i < 16; ++i) {
      all[i] =
          Board::Pattern::where([i](int row, int column) { return row % 4 * 4 + column % 4 == i; });
    }
    return all;
  }();

  holes = free;
  if (spare > 1) return true;
  const Residue residue = residue_of_holes(residue_of(free), supply);
  if (spare == 0) {
    holes.clear();
    return residue == Residue{};
  }
  holes &= lattices[4 * residue.row + residue.column].at(0);
  return !holes.empty();
}

}  // namespace tessera::square
