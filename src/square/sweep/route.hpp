#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "square/sweep/purse.hpp"

namespace tessera::square {

/// The order in which a sweep crosses the board.
template <class Board>
struct Route {
  /// Cuts `cells` into equal parts, and goes round from the part `start`.
  Route(std::span<const int> cells, int start) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::size_t stage =
          (i * stage_count / cells.size() + stage_count - start) % stage_count;
      stage_of[cells[i]] = static_cast<std::uint8_t>(stage);
      reached[stage] |= Board::only(cells[i]);
    }
    for (int stage = 1; stage < stage_count; ++stage) reached[stage] |= reached[stage - 1];
  }

  std::array<Board, stage_count> reached{};  ///< The first stage, the first two, and so on.
  std::array<std::uint8_t, Board::size * Board::size> stage_of{};
};

/// The cells, sorted by `key(row, column)`.
template <class Board, class Key>
std::vector<int> sorted_cells(const Board& board, Key key) {
  std::vector<std::pair<double, int>> keyed;
  board.for_each(
      [&](int cell) { keyed.emplace_back(key(cell / Board::size, cell % Board::size), cell); });
  std::sort(keyed.begin(), keyed.end());
  std::vector<int> cells;
  cells.reserve(keyed.size());
  for (const auto& entry : keyed) cells.push_back(entry.second);
  return cells;
}

}  // namespace tessera::square
