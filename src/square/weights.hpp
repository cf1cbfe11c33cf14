#pragma once

#include <array>
#include <span>
#include <vector>

#include "square/coverage.hpp"
#include "square/supply.hpp"

namespace tessera::square {

/// A place for a shape, as the numbers of the cells that it covers.
struct Footing {
  int shape = 0;
  std::array<int, 4> cells{};
};

/// A colouring in shades, made for one question. Wherever a shape goes, its cells weigh at least so
/// much, so no packing exists if the pieces need more than the free cells weigh. That is checked in
/// whole numbers and holds for any weights from 0 up: how they were found affects only the speed.
struct Weights {
  /// What a cell weighs on average.
  static constexpr int unit = 4096;

  std::vector<int> of_cell;
  std::array<int, shape_count> least{};

  /// Below 0, there is no packing.
  template <class Board>
  [[nodiscard]] TESSERA_INLINE int spare(const Board& free, const Supply& supply) const {
    int weight = 0;
    free.for_each([&](int cell) TESSERA_INLINE_LAMBDA { weight += of_cell[cell]; });
    supply.for_each([&](int shape)
                        TESSERA_INLINE_LAMBDA { weight -= supply.count(shape) * least[shape]; });
    return weight;
  }
};

/// Weights that leave as little to spare as a short search can find. `footings` are all the places
/// for the supply's shapes, at least one for each, on cells that are numbered below `cells`.
Weights weigh_cells(std::span<const Footing> footings, const Supply& supply, int cells);

/// The same, for a board on which each of the supply's shapes has an allowed position.
template <class Board>
Weights weigh_cells(const Board& free, const Supply& supply,
                    const std::array<Board, shape_count>& allowed) {
  std::vector<Footing> footings;
  supply.for_each([&](int shape) {
    (positions_of(shape, free) & allowed[shape]).for_each([&](int position) {
      const auto [a, b, c, d] = offsets<Board>[shape];
      footings.push_back({shape, {position + a, position + b, position + c, position + d}});
    });
  });
  return weigh_cells(footings, supply, Board::size * Board::size);
}

}  // namespace tessera::square
