#pragma once

#include <array>
#include <vector>

#include "square/question.hpp"

namespace tessera::square {

/// A colouring in shades, made for one question. Wherever a shape goes, its cells weigh at least so
/// much, so no packing exists if the pieces need more than the free cells weigh. That is checked in
/// whole numbers and holds for any weights from 0 up: how they were found affects only the speed.
struct Weights {
  /// What a cell weighs on average, and at most.
  static constexpr int unit = 1024;
  static constexpr int heaviest = 16 * unit;

  std::vector<int> of_cell;
  std::array<int, shape_count> least{};
  /// What the free cells weigh beyond what the pieces need. Below 0, there is no packing.
  int spare = 0;
};

/// What the cells under a move weigh.
template <class Board>
int weight_of(Move move, const std::vector<int>& of_cell) {
  int weight = 0;
  for (const int offset : offsets<Board>[move.shape]) weight += of_cell[move.position + offset];
  return weight;
}

/// Works out what follows from these weights of cells. Each shape must have a position.
template <class Board>
Weights weigh(const Question<Board>& question, const AllowedMoves<Board>& allowed,
              std::vector<int> of_cell);

/// Weights that leave as little to spare as a short search can find.
template <class Board>
Weights tightest_weights(const Question<Board>& question, const AllowedMoves<Board>& allowed);

}  // namespace tessera::square
