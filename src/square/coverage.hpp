#pragma once

#include <array>

#include "square/bitboard.hpp"
#include "square/shapes.hpp"

namespace tessera::square {

/// How far each cell of each shape lies from the corner of its bounding box, as a cell index.
template <class Board>
inline constexpr auto offsets = [] {
  std::array<std::array<std::uint8_t, 4>, shape_count> all{};
  for (int shape = 0; shape < shape_count; ++shape) {
    for (int i = 0; i < 4; ++i) {
      const Cell& cell = shapes[shape].cells[i];
      all[shape][i] = static_cast<std::uint8_t>(cell.row * Board::size + cell.column);
    }
  }
  return all;
}();

template <class Board>
inline constexpr auto stamps = [] {
  std::array<typename Board::Pattern, shape_count> all{};
  for (int shape = 0; shape < shape_count; ++shape) {
    for (const Cell& cell : shapes[shape].cells) all[shape].add(cell.row, cell.column);
  }
  return all;
}();

/// The cells of a shape at a position, which is the cell at the corner of its bounding box.
template <class Board>
TESSERA_INLINE Board cells_of(int shape, int position) {
  return stamps<Board>[shape].at(position);
}

/// Every position at which `shape` lies on free cells.
template <class Board>
TESSERA_INLINE Board positions_of(int shape, const Board& free) {
  const Board up1 = free.up();
  const Board up2 = up1.up();
  const std::array<Board, 4> raised = {free, up1, up2, up2.up()};
  const auto& [a, b, c, d] = shapes[shape].cells;
  return raised[a.row].left(a.column) & raised[b.row].left(b.column) &
         raised[c.row].left(c.column) & raised[d.row].left(d.column);
}

/// The free cells that some piece can still cover, at a position that `allowed` has for its shape.
/// Sound because every other cell stays empty in any packing. `shapes_left` has a bit for each
/// shape. With `AllMustFit`, the answer is empty if one of them fits nowhere, as then there is no
/// packing.
template <bool AllMustFit = false, class Board>
TESSERA_INLINE Board coverable(const Board& free, unsigned shapes_left,
                               const std::array<Board, shape_count>& allowed) {
  // A shape's cells lie at 4 of 10 offsets, so all shapes share 10 shifts there and 10 back.
  constexpr auto slot = [](int row, int column) { return row * (9 - row) / 2 + column; };
  static constexpr auto slots = [slot] {
    std::array<std::array<std::uint16_t, 4>, shape_count> all{};
    for (int shape = 0; shape < shape_count; ++shape) {
      for (int i = 0; i < 4; ++i) {
        all[shape][i] = slot(shapes[shape].cells[i].row, shapes[shape].cells[i].column);
      }
    }
    return all;
  }();

  const Board up1 = free.up();
  const Board up2 = up1.up();
  const std::array<Board, 10> moved = {free,        free.left(1), free.left(2), free.left(3),
                                       up1,         up1.left(1),  up1.left(2),  up2,
                                       up2.left(1), up2.up()};
  std::array<Board, 10> used;
#pragma GCC unroll 10
  for (Board& board : used) board.clear();
#pragma GCC unroll 19
  for (int shape = 0; shape < shape_count; ++shape) {
    if ((shapes_left >> shape & 1) == 0) continue;
    const auto [a, b, c, d] = slots[shape];
    const Board positions = allowed[shape] & moved[a] & moved[b] & moved[c] & moved[d];
    if (AllMustFit && positions.empty()) return positions;
    used[a] |= positions;
    used[b] |= positions;
    used[c] |= positions;
    used[d] |= positions;
  }
  const Board row2 = used[7] | used[8].right(1) | used[9].down();
  const Board row1 = used[4] | used[5].right(1) | used[6].right(2) | row2.down();
  return used[0] | used[1].right(1) | used[2].right(2) | used[3].right(3) | row1.down();
}

}  // namespace tessera::square
