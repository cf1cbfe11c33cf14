#include <gmock/gmock.h>

#include "sudoku/naive_solver.hpp"
#include "sudoku/rated_puzzles.hpp"
#include "sudoku/step_checker.hpp"
#include "tessera/error.hpp"
#include "tessera/sudoku_file.hpp"
#include "tessera/sudoku_play.hpp"

namespace tessera::sudoku {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Grid grid_of(std::string_view cells) {
  return read_grids(cells).at(0);
}

TEST(SudokuPlay, ClashesAreInRowsColumnsAndBoxes) {
  EXPECT_THAT(clashes(grid_of("1..1"
                              "2..."
                              "...3"
                              "2.3.")),
              ElementsAre(Cell{0, 0}, Cell{0, 3}, Cell{1, 0}, Cell{2, 3}, Cell{3, 0}, Cell{3, 2}));
  Grid six{{2, 3}, std::vector<std::uint8_t>(36)};
  six.cells[0] = six.cells[8] = 5;
  EXPECT_THAT(clashes(six), ElementsAre(Cell{0, 0}, Cell{1, 2}));
  six.box = {3, 2};
  EXPECT_THAT(clashes(six), ElementsAre());
}

TEST(SudokuPlay, APuzzleIsSolvedByAFullGridWithItsCluesAndNoClash) {
  const Grid puzzle = grid_of("1..4.4..2..3..2.");
  EXPECT_TRUE(is_solved(puzzle, grid_of("1234341221434321")));
  for (const char* filled : {"1.34341221434321", "1334341221434321", "3214143221434321"}) {
    EXPECT_FALSE(is_solved(puzzle, grid_of(filled))) << filled;
  }
}

TEST(SudokuPlay, ACandidateIsADigitThatWouldNotClash) {
  Random random(1);
  for (const Box box : {Box{2, 2}, {3, 2}, {3, 3}}) {
    Grid grid = test::random_clues(box, 2 * box.size(), random);
    std::vector<Candidate> expected;
    for (int cell = 0; cell < std::ssize(grid.cells); ++cell) {
      for (int digit = 1; digit <= box.size() && grid.cells[cell] == 0; ++digit) {
        Grid tried = grid;
        tried.cells[cell] = digit;
        if (clashes(tried).empty())
          expected.push_back({cell / box.size(), cell % box.size(), digit});
      }
    }
    EXPECT_EQ(candidates(grid), expected);
  }
}

TEST(SudokuPlay, AContradictionHasNoSolutionAndNoSpareClue) {
  Random random(2);
  int contradictions = 0;
  for (int round = 0; round < 40; ++round) {
    Grid puzzle = test::random_clues({2, 3}, 14, random);
    test::add_random_clue(puzzle, random);
    const Diagnosis diagnosis = diagnose(puzzle);
    if (diagnosis.answer.verdict != Verdict::none) continue;
    ++contradictions;
    const std::vector<Cell> cells = diagnosis.flaw.value().cells;
    Grid marked{puzzle.box, std::vector<std::uint8_t>(36)};
    for (const Cell& at : cells)
      marked.cells[at.row * 6 + at.column] = puzzle.cells[at.row * 6 + at.column];
    EXPECT_EQ(test::naive_count(marked, 1), 0U);
    for (const Cell& at : cells) {
      Grid without = marked;
      without.cells[at.row * 6 + at.column] = 0;
      EXPECT_EQ(test::naive_count(without, 1), 1U);
    }
  }
  EXPECT_GT(contradictions, 5);
}

TEST(SudokuPlay, ADiagnosisCountsSolutionsUpToAThousand) {
  EXPECT_THAT(diagnose(grid_of(std::string(16, '.'))).flaw.value().sentence,
              HasSubstr("has 288 solutions"));
  EXPECT_THAT(diagnose(grid_of(std::string(81, '.'))).flaw.value().sentence,
              HasSubstr("at least 1000"));
  EXPECT_FALSE(diagnose(grid_of("1..4.4..2..3..2.")).flaw);
}

TEST(SudokuPlay, AdviceLeadsToOneDigitAfterAnother) {
  const Grid puzzle = test::rated_puzzles[12].grid();
  const Grid solution = solve(puzzle).solution;
  Grid filled = puzzle;
  std::size_t longest = 0;
  while (filled != solution) {
    const std::vector<Step> steps = advise(puzzle, filled).steps;
    ASSERT_FALSE(steps.empty());
    EXPECT_THAT(test::fault_in_steps(filled, solution, steps),
                testing::AnyOf("", "The grid is not full"));
    const Candidate placed = steps.back().placed.value();
    ASSERT_EQ(std::exchange(filled.cells[placed.row * 9 + placed.column], placed.digit), 0);
    longest = std::max(longest, steps.size());
  }
  EXPECT_GT(longest, 1U);
  EXPECT_TRUE(advise(puzzle, solution).steps.empty());
}

TEST(SudokuPlay, AdviceMarksWrongDigitsAndRefusesAnotherPuzzle) {
  const Grid puzzle = grid_of("1..4.4..2..3..2.");
  EXPECT_THAT(advise(puzzle, grid_of("1334.4..2..3..2.")).flaw.value().cells,
              ElementsAre(Cell{0, 1}));
  EXPECT_THROW(advise(puzzle, grid_of("...4.4..2..3..2.")), InputError);
  EXPECT_THROW(advise(puzzle, grid_of(std::string(81, '1'))), InputError);
}

TEST(SudokuPlay, AStopGivesNoVerdict) {
  const std::atomic<bool> stop = true;
  const Grid puzzle = grid_of("1..4.4..2..3..2.");
  EXPECT_EQ(diagnose(puzzle, {.stop = &stop}).answer.verdict, Verdict::unknown);
  EXPECT_EQ(advise(puzzle, puzzle, {.stop = &stop}).verdict, Verdict::unknown);
}

}  // namespace
}  // namespace tessera::sudoku
