#pragma once

#include <array>
#include <bit>
#include <optional>
#include <span>
#include <vector>

#include "tessera/square.hpp"

namespace tessera::square {

inline constexpr int shape_count = 19;
inline constexpr int max_canonical_pieces = 52;
inline constexpr int max_pieces = 10'000;

/// One of the 19 unturned tetrominoes, pushed to the top left of its block.
struct Shape {
  Tetromino block = 0;
  std::array<Cell, 4> cells;  ///< In reading order.
  int height = 0;
  int width = 0;
};

constexpr Shape make_shape(Tetromino block) {
  Shape shape{block, {}, 0, 0};
  for (int at = 0, found = 0; at < 16; ++at) {
    if ((block & (0x8000 >> at)) == 0) continue;
    shape.cells[found++] = {at / 4, at % 4};
    shape.height = at / 4 + 1;
    if (at % 4 >= shape.width) shape.width = at % 4 + 1;
  }
  return shape;
}

constexpr bool is_tetromino(Tetromino block) {
  // Four cells are connected exactly when at least three pairs of them touch.
  const auto side_by_side = static_cast<unsigned>(block & (block >> 1) & 0x7777);
  const auto stacked = static_cast<unsigned>(block & (block >> 4));
  return std::popcount(block) == 4 && std::popcount(side_by_side) + std::popcount(stacked) >= 3;
}

/// `block`, which is not empty, pushed to its top left corner.
constexpr Tetromino pushed_to_corner(Tetromino block) {
  while ((block & 0xF000) == 0) block <<= 4;
  while ((block & 0x8888) == 0) block <<= 1;
  return block;
}

inline constexpr std::array<Shape, shape_count> shapes = [] {
  constexpr std::array<Tetromino, shape_count> blocks = {
      0xF000, 0x8888,                  // I
      0xCC00,                          // O
      0xE400, 0x4E00, 0x8C80, 0x4C40,  // T
      0x6C00, 0x8C40,                  // S
      0xC600, 0x4C80,                  // Z
      0x88C0, 0xE800, 0xC440, 0x2E00,  // L
      0x44C0, 0x8E00, 0xC880, 0xE200,  // J
  };
  std::array<Shape, shape_count> all;
  for (int i = 0; i < shape_count; ++i) all[i] = make_shape(blocks[i]);
  return all;
}();

/// The index in `shapes` of the tetromino drawn in `block`, if it is one.
constexpr std::optional<int> shape_of(Tetromino block) {
  for (int i = 0; block != 0 && i < shape_count; ++i) {
    if (shapes[i].block == pushed_to_corner(block)) return i;
  }
  return std::nullopt;
}

/// Each piece's shape. Throws InputError unless there are 1 to `most` pieces, all tetrominoes.
std::vector<int> shapes_of(std::span<const Tetromino> pieces, int most);

/// The side of the smallest square with room for the cells of so many pieces.
constexpr int area_bound(int pieces) {
  int side = 2;
  while (side * side < 4 * pieces) ++side;
  return side;
}

/// A shape whose bounding box has its top left corner at `row`, `column`.
struct Position {
  int shape = 0;
  int row = 0;
  int column = 0;

  friend bool operator==(const Position&, const Position&) = default;
};

Placement to_placement(int piece, const Position& position);

/// Deals the positions of each shape to its pieces in reading order. The square is complete if it
/// meets the bound.
Square to_square(std::span<const int> piece_shapes, std::vector<Position> positions, int side,
                 int lower_bound);

}  // namespace tessera::square
