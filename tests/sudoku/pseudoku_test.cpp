#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "sudoku/pseudoku_steps.hpp"
#include "tessera/error.hpp"

namespace tessera::pseudoku {
namespace {

constexpr Grid first_example = {{{1, 3, 4, 2}, {4, 2, 1, 3}, {3, 4, 2, 1}, {2, 1, 3, 4}}};
constexpr Grid reversed_example = {{{1, 2, 3, 4}, {3, 4, 1, 2}, {2, 1, 4, 3}, {4, 3, 2, 1}}};
const std::vector<Cell> ten_blanks = {{0, 0}, {0, 2}, {0, 3}, {1, 1}, {1, 3},
                                      {2, 0}, {2, 2}, {3, 0}, {3, 1}, {3, 2}};

int blanks_in(const Grid& grid) {
  int blanks = 0;
  for (const Row& row : grid) blanks += static_cast<int>(std::count(row.begin(), row.end(), 0));
  return blanks;
}

TEST(PseudokuSteps, CopyAndShift) {
  const Row row = {1, 3, 4, 2};
  EXPECT_THAT(copy_row(row), testing::Each(row));
  EXPECT_EQ(shift_rows(copy_row(row), {2, 3, 1}), first_example);
}

TEST(PseudokuSteps, ColumnsAndBlocksAreCheckedApart) {
  const Grid latin = shift_rows(copy_row({1, 2, 3, 4}), {1, 2, 3});
  EXPECT_TRUE(columns_are_valid(latin));
  EXPECT_FALSE(blocks_are_valid(latin));
  const Grid repeated = shift_rows(copy_row({1, 2, 3, 4}), {2, 0, 2});
  EXPECT_FALSE(columns_are_valid(repeated));
  EXPECT_TRUE(blocks_are_valid(repeated));
}

TEST(PseudokuSteps, TheSearchFindsTheSameShiftsForEveryRow) {
  Row row = {1, 2, 3, 4};
  do {
    EXPECT_EQ(search_shifts(copy_row(row)), (Shifts{2, 3, 1}));
    EXPECT_EQ(search_shifts(reverse_last_two_rows(copy_row(row))), (Shifts{2, 2, 0}));
  } while (std::next_permutation(row.begin(), row.end()));
  EXPECT_EQ(search_shifts(copy_row({1, 1, 2, 2})), std::nullopt);
}

TEST(PseudokuSteps, ChosenCellsAreDistinctAndBlanked) {
  Random random(1);
  for (int count = 0; count <= 16; ++count) {
    EXPECT_EQ(blanks_in(blank_cells(first_example, choose_cells(count, random))), count);
  }
}

TEST(PseudokuSteps, ShowDrawsRulesAndBlanks) {
  EXPECT_EQ(show(blank_cells(reversed_example, std::vector<Cell>{{1, 1}, {3, 2}})),
            "-----------------\n| 1 | 2 | 3 | 4 |\n"
            "-----------------\n| 3 |   | 1 | 2 |\n"
            "-----------------\n| 2 | 1 | 4 | 3 |\n"
            "-----------------\n| 4 | 3 |   | 1 |\n"
            "-----------------\n");
}

TEST(Pseudoku, OnlyReversingReachesTheGridOfQuestionTwo) {
  for (int shifts = 0; shifts < 64; ++shifts) {
    EXPECT_NE(shift_rows(copy_row({1, 2, 3, 4}), {shifts / 16, shifts / 4 % 4, shifts % 4}),
              reversed_example);
  }
  EXPECT_EQ(generate({.method = Method::reverse}).puzzle, reversed_example);
}

TEST(Pseudoku, AnyDrawsFromAllTwelveGridsOfARow) {
  EXPECT_EQ(solutions_of({}).size(), 288);
  std::set<Grid> drawn;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Grid grid = generate({.row = {4, 1, 3, 2}, .method = Method::any, .seed = seed}).puzzle;
    EXPECT_TRUE(grid[0] == (Row{4, 1, 3, 2}) && columns_are_valid(grid) && blocks_are_valid(grid));
    drawn.insert(grid);
  }
  EXPECT_EQ(drawn.size(), 12);
}

TEST(Pseudoku, TheTenBlankExampleHasTwoSolutions) {
  Recipe recipe{.row = {4, 1, 3, 2}, .blanks = 10, .at = ten_blanks};
  EXPECT_EQ(solutions_of(generate(recipe).puzzle).size(), 2);
  recipe.unique = true;
  EXPECT_THROW(generate(recipe), InputError);
}

TEST(Pseudoku, UniquePuzzlesHaveOneSolution) {
  for (int blanks = 0; blanks <= 12; ++blanks) {
    const Generated made = generate({.blanks = blanks, .method = Method::any, .unique = true});
    EXPECT_EQ(blanks_in(made.puzzle), blanks);
    EXPECT_THAT(solutions_of(made.puzzle), testing::ElementsAre(made.solution));
  }
}

TEST(Pseudoku, EveryGridAllowsTwelveBlanksAndNoneThirteen) {
  // The other 276 grids only rename these twelve's digits.
  for (const Grid& grid : solutions_of({Row{1, 2, 3, 4}})) {
    EXPECT_FALSE(unique_blankings(grid, 12).empty());
    EXPECT_TRUE(unique_blankings(grid, 13).empty());
  }
}

TEST(Pseudoku, RefusesBadRecipes) {
  using Cells = std::vector<Cell>;
  EXPECT_THROW(generate({.row = {1, 2, 2, 4}}), InputError);
  EXPECT_THROW(generate({.blanks = 17}), InputError);
  EXPECT_THROW(generate({.blanks = -1}), InputError);
  EXPECT_THROW(generate({.blanks = 2, .at = Cells{{0, 0}}}), InputError);
  EXPECT_THROW(generate({.blanks = 2, .at = Cells{{0, 0}, {0, 0}}}), InputError);
  EXPECT_THROW(generate({.blanks = 1, .at = Cells{{0, 4}}}), InputError);
}

}  // namespace
}  // namespace tessera::pseudoku
