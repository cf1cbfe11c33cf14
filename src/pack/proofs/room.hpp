#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "pack/model/layout.hpp"

namespace tessera::pack {

/// Cells of a room that are numbered in a row. With running sums, a large piece is weighed by a few
/// of these and not cell by cell.
struct Run {
  CellIndex begin = 0;
  CellIndex end = 0;
};

/// Adds `amount` to the cells of `runs`, in a list whose running sums are the cells' values.
template <class Number>
void add_along(std::span<const Run> runs, Number amount, std::vector<Number>& rises) {
  for (const Run run : runs) {
    rises[run.begin] += amount;
    rises[run.end] -= amount;
  }
}

/// Pieces that a proof does not tell apart, and where they can lie in a room.
struct Pool {
  int number = 0;           ///< The same in each room of a board.
  std::vector<int> pieces;  ///< With `Evidence::hole` for the hole.
  Supply stated;            ///< The copies that the puzzle allows in the room.
  Supply supply;            ///< The same, narrowed by the area of the whole board.
  std::vector<Run> runs = {};
  std::vector<std::uint32_t> starts = {0};  ///< Of each placement's runs, and then the end.

  [[nodiscard]] std::size_t placements() const { return starts.size() - 1; }
  [[nodiscard]] std::span<const Run> runs_of(std::size_t placement) const {
    return {runs.data() + starts[placement], starts[placement + 1] - starts[placement]};
  }
};

/// Cells that no placement lies partly in. Each is covered once, by a piece or a hole.
struct Room {
  std::vector<Cell> cells;
  std::vector<Pool> pools;
  GridKind grid = GridKind::square;

  [[nodiscard]] int area() const { return static_cast<int>(cells.size()); }
  [[nodiscard]] std::vector<Supply> supplies() const;

  /// The effort of weighing every placement once.
  [[nodiscard]] std::uint64_t work() const;
};

/// What is left of the board once `placed` is on it. Twins share a pool.
/// The supplies are still the stated ones.
Room board_after(const Layout& layout, std::span<const Row> placed);

/// The same board with one pool for all the pieces of each size.
Room pooled_by_size(const Room& board);

/// The smallest rooms of a board, each with the pools that fit in it; none if it is all one.
std::vector<Room> rooms_of(const Room& board);

}  // namespace tessera::pack
