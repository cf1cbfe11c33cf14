#include "grading/tiling.hpp"

#include <algorithm>
#include <numeric>

namespace tessera::grading {
namespace {

using square::Position;
using square::shapes;

constexpr int window_side = 6;
constexpr int stirs_per_tile = 4;
constexpr int no_tile = -1;

/// Starts from 2x2 tiles and lays small windows anew. The old tiles would fit again, so no step can
/// fail, and the cost grows only with the area.
class Tiling {
 public:
  Tiling(int side, int kinds, Random& random)
      : side_(side),
        kinds_(kinds),
        random_(random),
        tiles_(side * side / 4),
        owners_(side * side, no_tile) {
    constexpr int block = *square::shape_of(0xCC00);
    for (int tile = 0; tile < std::ssize(tiles_); ++tile) {
      lay(tile, {block, 2 * (tile / (side / 2)), 2 * (tile % (side / 2))});
    }
  }

  void stir() {
    const int top = random_.between(2 - window_side, side_ - 2);
    const int left = random_.between(2 - window_side, side_ - 2);
    std::vector<Cell> window;
    std::vector<int> lifted;
    for (int row = std::max(top, 0); row < std::min(top + window_side, side_); ++row) {
      for (int column = std::max(left, 0); column < std::min(left + window_side, side_); ++column) {
        window.push_back({row, column});
        const int tile = owner(row, column);
        if (tile == no_tile || !is_in_window(tiles_[tile], top, left)) continue;
        lift(tile);
        lifted.push_back(tile);
      }
    }
    fill(window, lifted);
  }

  [[nodiscard]] const std::vector<Position>& tiles() const { return tiles_; }

 private:
  static bool is_in_window(const Position& tile, int top, int left) {
    return tile.row >= top && tile.row + shapes[tile.shape].height <= top + window_side &&
           tile.column >= left && tile.column + shapes[tile.shape].width <= left + window_side;
  }

  int& owner(int row, int column) { return owners_[row * side_ + column]; }

  void mark(const Position& at, int tile) {
    for (const Cell& cell : shapes[at.shape].cells) {
      owner(at.row + cell.row, at.column + cell.column) = tile;
    }
  }

  void lay(int tile, const Position& at) {
    tiles_[tile] = at;
    mark(at, tile);
    if (uses_[at.shape]++ == 0) ++kinds_in_use_;
  }

  void lift(int tile) {
    mark(tiles_[tile], no_tile);
    if (--uses_[tiles_[tile].shape] == 0) --kinds_in_use_;
  }

  bool may_lay(const Position& at) {
    const square::Shape& shape = shapes[at.shape];
    if (uses_[at.shape] == 0 && kinds_in_use_ == kinds_) return false;
    if (at.column < 0 || at.column + shape.width > side_ || at.row + shape.height > side_) {
      return false;
    }
    return std::all_of(shape.cells.begin(), shape.cells.end(), [&](const Cell& cell) {
      return owner(at.row + cell.row, at.column + cell.column) == no_tile;
    });
  }

  bool fill(std::span<const Cell> cells, std::span<const int> lifted) {
    if (lifted.empty()) return true;
    while (owner(cells[0].row, cells[0].column) != no_tile) cells = cells.subspan(1);
    std::array<int, square::shape_count> order;
    std::iota(order.begin(), order.end(), 0);
    random_.shuffle(order);
    for (const int shape : order) {
      const Position at{shape, cells[0].row, cells[0].column - shapes[shape].cells[0].column};
      if (!may_lay(at)) continue;
      lay(lifted.front(), at);
      if (fill(cells, lifted.subspan(1))) return true;
      lift(lifted.front());
    }
    return false;
  }

  int side_;
  int kinds_;
  Random& random_;
  std::vector<Position> tiles_;
  std::vector<int> owners_;
  std::array<int, square::shape_count> uses_{};
  int kinds_in_use_ = 0;
};

}  // namespace

std::vector<Position> random_tiling(int side, int kinds, Random& random) {
  Tiling tiling(side, kinds, random);
  const int places = (side + window_side) * (side + window_side);
  for (int step = 0; step < stirs_per_tile * places / 4; ++step) tiling.stir();
  return tiling.tiles();
}

}  // namespace tessera::grading
