#include <algorithm>
#include <atomic>
#include <map>

#include <gtest/gtest.h>

#include "formats/sudoku/reader.hpp"
#include "formats/sudoku/writer.hpp"
#include "sudoku/naive_solver.hpp"
#include "sudoku/solver/matching.hpp"
#include "sudoku/solver/nine.hpp"
#include "sudoku/solver/oracle.hpp"
#include "sudoku/solver/search.hpp"
#include "support/program.hpp"
#include "support/rounds.hpp"
#include "tessera/error.hpp"

namespace tessera::sudoku {
namespace {

using formats::sudoku_line;

/// Grids around the number of clues where solutions become few; a third have a stray clue.
std::vector<Grid> mixed_grids(Box box, int count) {
  Random random(box.rows, box.columns);
  const int cells = box.size() * box.size();
  const int fewest = box.size() <= 6 ? cells / 8 : box.size() <= 9 ? cells * 3 / 10 : cells / 2;
  std::vector<Grid> grids;
  for (int i = 0; i < count; ++i) {
    grids.push_back(test::random_clues(box, random.between(fewest, fewest + cells / 4), random));
    if (i % 3 == 0) test::add_random_clue(grids.back(), random);
  }
  return grids;
}

TEST(SudokuSolver, AgreesWithTheNaiveSolverOnEveryBox) {
  for (const Box box : {Box{2, 2}, {2, 3}, {3, 2}, {2, 4}, {3, 3}, {2, 5}, {3, 4}, {4, 4}}) {
    const std::vector<Grid> grids = mixed_grids(box, box.size() <= 9 ? 300 : 60);
    const std::vector<Answer> answers = solve(grids);
    std::map<Verdict, int> verdicts;
    for (std::size_t i = 0; i < grids.size(); ++i) {
      SCOPED_TRACE(sudoku_line(grids[i]));
      const std::uint64_t expected = test::naive_count(grids[i], 60);
      ASSERT_EQ(count(grids[i], 60).solutions, expected);
      ASSERT_EQ(answers[i].verdict, expected == 0   ? Verdict::none
                                    : expected == 1 ? Verdict::unique
                                                    : Verdict::multiple);
      ASSERT_EQ(test::is_solution_of(answers[i].solution, grids[i]), expected == 1);
      ++verdicts[answers[i].verdict];
    }
    EXPECT_EQ(verdicts.size(), 3U) << "none, one and many must all be tried at size " << box.size();
  }
}

TEST(SudokuSolver, LanesAgreeWithTheNaiveSolverOnEveryInstructionSet) {
  const std::vector<Grid> grids = mixed_grids({3, 3}, 200);
  for (const std::uint64_t limit : {1, 2, 100}) {
    for (const Isa isa : available_isas()) {
      std::vector<solver::NineJob> jobs(grids.size());
      for (std::size_t i = 0; i < grids.size(); ++i) jobs[i].cells = solver::nine_of(grids[i]);
      solver::search_nines(jobs, limit, {}, isa);
      for (std::size_t i = 0; i < grids.size(); ++i) {
        ASSERT_EQ(jobs[i].found.solutions, test::naive_count(grids[i], limit))
            << sudoku_line(grids[i]);
        if (jobs[i].found.solutions == 0) continue;
        ASSERT_TRUE(test::is_solution_of(solver::grid_of(jobs[i].cells), grids[i]));
      }
    }
  }
}

TEST(SudokuSolver, TheOracleLosesNoSolution) {
  const Houses houses({3, 3});
  Random random(1);
  for (int i = 0; i < test::rounds(300); ++i) {
    Grid grid = test::random_clues({3, 3}, 23, random);
    for (int stray = 0; stray < i % 4; ++stray) test::add_random_clue(grid, random);
    const solver::SearchResult result =
        solver::search({houses, grid.cells}, {.limit = 500, .patience = 0}, {});
    ASSERT_EQ(result.found.solutions, count(grid, 500).solutions) << sudoku_line(grid);
  }
}

TEST(SudokuSolver, TheOracleStaysSoundAsItLearnsAndForgets) {
  Random random(5);
  const Grid truth = test::shuffled_full_grid({5, 5}, random);
  Grid puzzle = truth;
  for (std::uint8_t& digit : puzzle.cells) digit = random.below(100) < 38 ? digit : 0;
  const Houses houses(puzzle.box);
  solver::Board board(houses, puzzle.cells);
  ASSERT_TRUE(solver::prune_by_matching(board));
  solver::Oracle oracle(board, puzzle.cells);

  // Enough conflicts for two rounds of forgetting.
  std::uint64_t budget = 8000;
  while (budget > 0) {
    Grid asked = puzzle;
    std::vector<solver::Restriction> restrictions;
    for (int cell = 0; cell < houses.cell_count(); ++cell) {
      if (random.below(10) != 0) continue;
      asked.cells[cell] = truth.cells[cell];
      restrictions.push_back({cell, Mask{1} << (truth.cells[cell] - 1)});
    }
    Grid found = test::empty_grid(puzzle.box);
    const solver::Reply reply = oracle.ask(restrictions, found.cells, budget, {});
    ASSERT_NE(reply, solver::Reply::no);
    ASSERT_TRUE(reply == solver::Reply::stopped || test::is_solution_of(found, asked));
  }
}

TEST(SudokuSolver, MatchingKeepsEveryTrueDigit) {
  Random random(2);
  int pruned = 0;
  for (const Box box : {Box{2, 3}, {3, 3}, {3, 4}, {5, 5}}) {
    const Houses houses(box);
    for (int i = 0; i < 20; ++i) {
      const Grid solution = test::shuffled_full_grid(box, random);
      Grid puzzle = solution;
      for (std::uint8_t& digit : puzzle.cells)
        digit = random.below(100) < 25 + box.size() ? digit : 0;
      solver::Board singles(houses, puzzle.cells);
      ASSERT_TRUE(singles.settle());
      solver::Board board = singles;
      ASSERT_TRUE(solver::prune_by_matching(board));
      for (int cell = 0; cell < houses.cell_count(); ++cell) {
        ASSERT_TRUE(board.candidates(cell) >> (solution.cells[cell] - 1) & 1);
        pruned += board.candidates(cell) != singles.candidates(cell) ? 1 : 0;
      }
    }
  }
  EXPECT_GT(pruned, 0);
}

TEST(SudokuSolver, CountsEmptyGridsAsPublished) {
  EXPECT_EQ(count(test::empty_grid({2, 2}), 1000).solutions, 288U);
  EXPECT_EQ(count(test::empty_grid({2, 3}), 1'000'000'000).solutions, 28'200'960U);
  EXPECT_EQ(count(test::empty_grid({3, 3}), 5000).solutions, 5000U);
  EXPECT_EQ(count(test::empty_grid({5, 5}), UINT64_MAX).solutions, UINT64_MAX);
  EXPECT_EQ(count(test::empty_grid({3, 3}), 0).solutions, 0U);
}

TEST(SudokuSolver, ClashingCluesHaveNoSolution) {
  for (const Box box : {Box{2, 2}, {3, 3}, {5, 5}}) {
    const int size = box.size();
    for (const int other : {size - 1, size * (size - 1), size + 1}) {
      Grid grid = test::empty_grid(box);
      grid.cells[0] = grid.cells[other] = 3;
      EXPECT_EQ(solve(grid).verdict, Verdict::none);
    }
  }
}

TEST(SudokuSolver, AFullGridIsItsOwnSolutionUnlessItIsWrong) {
  Random random(3);
  for (const Box box : {Box{2, 3}, {3, 3}}) {
    Grid grid = test::shuffled_full_grid(box, random);
    EXPECT_EQ(solve(grid).solution, grid);
    std::swap(grid.cells[grid.cells.size() - 2], grid.cells.back());
    EXPECT_EQ(solve(grid).verdict, Verdict::none);
  }
}

TEST(SudokuSolver, SparseLargeGridsDoNotStall) {
  Random random(4);
  for (const int clues : {0, 30, 100, 180}) {
    EXPECT_EQ(solve(test::random_clues({5, 5}, clues, random)).verdict, Verdict::multiple) << clues;
  }
}

TEST(SudokuSolver, SeesThatElevenDigitsDoNotFitInTenCells) {
  // The last three boxes of the top band hold 1 to 11 below the first row, which leaves those
  // digits the ten cells of that row in the first two boxes.
  Grid grid = test::empty_grid({5, 5});
  for (int box = 0; box < 3; ++box) {
    for (int digit = 0; digit < 11; ++digit) {
      const int row = 1 + (digit / 3 + box) % 4;
      grid.cells[row * 25 + 10 + 5 * box + digit % 3] = digit + 1;
    }
  }
  const Houses houses(grid.box);
  ASSERT_TRUE(solver::Board(houses, grid.cells).settle());
  EXPECT_EQ(solve(grid).verdict, Verdict::none);
}

TEST(SudokuSolver, ASparseNineWithoutASolutionLeavesTheLanes) {
  // 1 to 4 have three cells of the last row, but the top band has fewer candidates to guess at.
  solver::NineJob job{solver::nine_of(test::empty_grid({3, 3}))};
  for (int cell = 0; cell < 27; ++cell) job.cells[cell] = 7 << (cell / 9 + cell % 9 / 3) % 3 * 3;
  for (const int column : {1, 2, 4, 5, 7, 8}) job.cells[72 + column] &= ~0xF;
  solver::search_nines({&job, 1}, 2, {});
  EXPECT_GT(job.guesses, 10'000U);
  EXPECT_EQ(job.found.solutions, 0U);
  EXPECT_TRUE(job.found.complete);
}

TEST(SudokuSolver, AStoppedSearchSaysSo) {
  const std::atomic<bool> stop = true;
  for (const Box box : {Box{3, 3}, {4, 4}}) {
    EXPECT_EQ(solve(test::empty_grid(box), {.stop = &stop}).verdict, Verdict::unknown);
    EXPECT_FALSE(count(test::empty_grid(box), UINT64_MAX, {.stop = &stop}).complete);
  }
}

TEST(SudokuSolver, RejectsGridsThatAreNotValid) {
  EXPECT_THROW(solve(Grid{{3, 3}, std::vector<std::uint8_t>(80)}), InputError);
  EXPECT_THROW(solve(Grid{{3, 3}, std::vector<std::uint8_t>(81, 10)}), InputError);
  EXPECT_THROW(count(test::empty_grid({1, 4}), 1), InputError);
  EXPECT_THROW(count(test::empty_grid({5, 6}), 1), InputError);
}

TEST(SudokuSolver, SolvesThePublishedCollections) {
  for (const std::string name :
       {"17_clue", "magictour_top1465", "forum_hardest_1106", "serg_multi"}) {
    const auto path = test::outside_data("sudoku/" + name + ".txt");
    if (!path) GTEST_SKIP() << "no outside data";
    const std::vector<Grid> puzzles = formats::parse_sudokus(test::contents(*path));
    const std::vector<Answer> answers = solve(puzzles);
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      ASSERT_TRUE(name == "serg_multi" ? answers[i].verdict == Verdict::multiple
                                       : test::is_solution_of(answers[i].solution, puzzles[i]))
          << name << " line " << i + 1;
    }
  }
}

}  // namespace
}  // namespace tessera::sudoku
