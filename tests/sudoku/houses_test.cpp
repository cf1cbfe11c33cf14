#include "sudoku/houses.hpp"

#include <gmock/gmock.h>

#include "sudoku/solver/oracle.hpp"
#include "sudoku/solver/search.hpp"

namespace tessera::sudoku {
namespace {

using Groups = std::vector<std::vector<int>>;

/// The ways to fill the cells from `cell` on with no digit twice in a row, column or group.
std::uint64_t fillings(std::vector<int>& digits, int cell, int size, const Groups& groups) {
  if (cell == size * size) return 1;
  std::uint64_t total = 0;
  for (int digit = 1; digit <= size; ++digit) {
    bool fits = true;
    for (int other = 0; other < cell; ++other) {
      if (digits[other] != digit) continue;
      fits &= other / size != cell / size && other % size != cell % size;
      for (const std::vector<int>& group : groups) {
        fits &= std::count(group.begin(), group.end(), cell) +
                    std::count(group.begin(), group.end(), other) <
                2;
      }
    }
    digits[cell] = digit;
    if (fits) total += fillings(digits, cell + 1, size, groups);
  }
  return total;
}

TEST(SudokuHouses, NumbersBoxesThenRowsThenColumns) {
  const Houses houses({2, 3});
  EXPECT_THAT(houses.houses_of(22), testing::ElementsAre(3, 6 + 3, 12 + 4));
  EXPECT_THAT(houses.cells(3), testing::ElementsAre(15, 16, 17, 21, 22, 23));
  EXPECT_EQ(houses.spot_in(22, 3), only(4));
  EXPECT_EQ(houses.spot_in(22, 2), 0U);
  EXPECT_TRUE(houses.sees(15, 23));
  EXPECT_FALSE(houses.sees(14, 23));
}

TEST(SudokuHouses, TheSolverTakesBoxesOfAnyShapeAndExtraHouses) {
  const std::vector<int> squares = {0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3};
  const std::vector<int> jigsaw = {0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3};
  const Groups diagonals = {{0, 5, 10, 15}, {3, 6, 9, 12}};
  for (const auto& [box_of, extra] :
       {std::pair{jigsaw, Groups{}}, {squares, diagonals}, {jigsaw, diagonals}}) {
    Groups groups(4);
    for (int cell = 0; cell < 16; ++cell) groups[box_of[cell]].push_back(cell);
    groups.insert(groups.end(), extra.begin(), extra.end());
    std::vector<int> digits(16);
    const std::uint64_t expected = fillings(digits, 0, 4, groups);
    EXPECT_NE(expected, 288U);

    const Houses houses(4, box_of, extra);
    const solver::Board empty(houses, std::vector<std::uint8_t>(16));
    EXPECT_EQ(solver::search(empty, {.limit = 1000}, {}).found.solutions, expected);

    solver::Oracle oracle(empty, std::vector<std::uint8_t>(16));
    std::vector<std::uint8_t> found(16);
    std::uint64_t budget = 1000;
    EXPECT_EQ(oracle.ask({}, found, budget, {}) == solver::Reply::yes, expected > 0);
    const std::vector<solver::Restriction> corners = {{0, only(0)}, {15, only(0)}};
    if (!extra.empty()) {
      EXPECT_EQ(oracle.ask(corners, found, budget, {}), solver::Reply::no);
    }
  }
}

}  // namespace
}  // namespace tessera::sudoku
