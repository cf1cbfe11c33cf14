#include "square/many/walls.hpp"

#include <algorithm>
#include <climits>
#include <utility>
#include <vector>

namespace tessera::square {
namespace {

/// Deeper strips found hardly any more waste, and take four times as long for each row.
constexpr int most_depth = 4;

/// Cells of a strip, a bit each, from some cell on. They are numbered across the strip, then along.
using Reach = unsigned;

/// The strip along the top wall once the square has been given so many quarter turns. It stops
/// where the next wall's strip begins.
struct Strip {
  int side = 0;
  int turns = 0;
  int depth = std::min(most_depth, side / 2);

  [[nodiscard]] int cells() const { return depth * (side - depth); }

  /// The numbers of the cells that a piece has in the strip.
  [[nodiscard]] std::vector<int> cells_under(const Position& position) const {
    std::vector<int> numbers;
    for (const Cell& offset : shapes[position.shape].cells) {
      Cell cell{position.row + offset.row, position.column + offset.column};
      for (int turn = 0; turn < turns; ++turn) cell = {cell.column, side - 1 - cell.row};
      const int number = cell.column * depth + cell.row;
      if (cell.row < depth && number < cells()) numbers.push_back(number);
    }
    return numbers;
  }
};

/// For each cell of the strip, what a piece can cover that has its first cell in the strip there.
std::vector<std::vector<Reach>> reaches_on(const Strip& strip, const Supply& supply) {
  std::vector<std::vector<Reach>> reaches(strip.cells());
  supply.for_each([&](int shape) {
    for (int row = 0; row + shapes[shape].height <= strip.side; ++row) {
      for (int column = 0; column + shapes[shape].width <= strip.side; ++column) {
        const std::vector<int> numbers = strip.cells_under({shape, row, column});
        if (numbers.empty()) continue;
        const int first = *std::min_element(numbers.begin(), numbers.end());
        Reach reach = 0;
        for (const int number : numbers) reach |= Reach{1} << (number - first);
        reaches[first].push_back(reach);
      }
    }
  });
  return reaches;
}

/// Sweeps along the strip, keeping the least waste for each set of cells covered ahead.
int waste_on(const Strip& strip, const Supply& supply) {
  constexpr int unreached = INT_MAX;
  std::vector<int> least(std::size_t{1} << (3 * strip.depth), unreached);
  std::vector<int> next = least;
  least[0] = 0;
  for (const std::vector<Reach>& reaches : reaches_on(strip, supply)) {
    const auto step = [&](Reach covered, int waste) {
      next[covered >> 1] = std::min(next[covered >> 1], waste);
    };
    for (Reach covered = 0; covered < least.size(); ++covered) {
      const int waste = std::exchange(least[covered], unreached);
      if (waste == unreached) continue;
      step(covered, (covered & 1) != 0 ? waste : waste + 1);
      for (const Reach reach : reaches) {
        if ((covered & reach) == 0) step(covered | reach, waste);
      }
    }
    least.swap(next);
  }
  return least[0];
}

}  // namespace

int waste_along_walls(const Supply& supply, int side) {
  int waste = 0;
  for (int turns = 0; turns < 4; ++turns) waste += waste_on({side, turns}, supply);
  return waste;
}

}  // namespace tessera::square
