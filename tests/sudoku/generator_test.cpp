#include <algorithm>
#include <atomic>
#include <unordered_set>

#include <gtest/gtest.h>

#include "formats/sudoku/writer.hpp"
#include "sudoku/naive_solver.hpp"
#include "sudoku/rating/level.hpp"
#include "tessera/error.hpp"
#include "tessera/sudoku_generate.hpp"

namespace tessera::sudoku {
namespace {

using formats::sudoku_line;

std::vector<Grid> made(const Recipe& recipe, std::uint64_t count, unsigned threads = 1,
                       Generation expected = Generation::complete) {
  std::vector<Grid> puzzles;
  const auto keep = [&](const Grid& puzzle) { puzzles.push_back(puzzle); };
  EXPECT_EQ(generate(recipe, count, keep, {.threads = threads}), expected);
  EXPECT_EQ(puzzles.size() == count, expected == Generation::complete);
  return puzzles;
}

std::size_t distinct(const std::vector<Grid>& puzzles) {
  std::unordered_set<std::string> lines;
  for (const Grid& puzzle : puzzles) lines.insert(sudoku_line(puzzle));
  return lines.size();
}

bool has_spare_clue(const Grid& puzzle) {
  for (std::size_t cell = 0; cell < puzzle.cells.size(); ++cell) {
    Grid fewer = puzzle;
    fewer.cells[cell] = 0;
    if (fewer != puzzle && count(fewer, 2).solutions == 1) return true;
  }
  return false;
}

bool has_symmetry(const Grid& puzzle, Symmetry symmetry) {
  const int last = puzzle.box.size() - 1;
  const auto clue = [&](int row, int column) {
    return puzzle.cells[row * (last + 1) + column] != 0;
  };
  const auto is = [&](Symmetry kind) { return symmetry == kind || symmetry == Symmetry::dihedral; };
  for (int row = 0; row <= last; ++row) {
    for (int column = 0; column <= last; ++column) {
      if (!clue(row, column)) continue;
      if (is(Symmetry::rotate180) && !clue(last - row, last - column)) return false;
      if (is(Symmetry::rotate90) && !clue(last - column, row)) return false;
      if (is(Symmetry::mirror) && !clue(row, last - column)) return false;
      if (is(Symmetry::flip) && !clue(last - row, column)) return false;
      if (is(Symmetry::diagonal) && !clue(column, row)) return false;
    }
  }
  return true;
}

TEST(SudokuGenerator, PuzzlesHaveOneSolutionAndTheirSymmetry) {
  for (const Box box : {Box{2, 2}, {2, 3}, {2, 4}, {3, 3}}) {
    for (const Symmetry symmetry :
         {Symmetry::none, Symmetry::rotate180, Symmetry::rotate90, Symmetry::mirror, Symmetry::flip,
          Symmetry::diagonal, Symmetry::dihedral}) {
      for (const Grid& puzzle : made({.box = box, .symmetry = symmetry}, 4)) {
        EXPECT_EQ(test::naive_count(puzzle, 2), 1U) << sudoku_line(puzzle);
        EXPECT_TRUE(has_symmetry(puzzle, symmetry)) << sudoku_line(puzzle);
      }
    }
  }
}

TEST(SudokuGenerator, MinimalPuzzlesHaveNoSpareClueEvenWithASymmetry) {
  for (const Box box : {Box{2, 2}, {2, 3}, {3, 3}, {3, 4}}) {
    for (const Symmetry symmetry : {Symmetry::none, Symmetry::rotate180}) {
      const int count = box.size() <= 9 ? 8 : symmetry == Symmetry::none ? 1 : 0;
      for (const Grid& puzzle : made({.box = box, .symmetry = symmetry, .minimal = true}, count)) {
        EXPECT_EQ(solve(puzzle).verdict, Verdict::unique);
        EXPECT_FALSE(has_spare_clue(puzzle)) << sudoku_line(puzzle);
      }
    }
  }
}

TEST(SudokuGenerator, LevelsTakeTurnsAndAgreeWithTheRating) {
  for (const bool minimal : {false, true}) {
    const Recipe recipe{
        .box = {3, 3}, .levels = {all_levels.begin(), all_levels.end()}, .minimal = minimal};
    const std::vector<Grid> puzzles = made(recipe, 20);
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      EXPECT_EQ(rate(puzzles[i]).level, all_levels[i % all_levels.size()])
          << sudoku_line(puzzles[i]);
    }
  }
}

TEST(SudokuGenerator, MakesLargePuzzlesOfALevel) {
  for (const auto& [box, level] :
       {std::pair{Box{3, 4}, Level::hard}, {{4, 4}, Level::easy}, {{5, 5}, Level::easy}}) {
    EXPECT_EQ(rate(made({.box = box, .levels = {level}}, 1).at(0)).level, level);
  }
}

int clues_in(const Grid& puzzle) {
  return static_cast<int>(
      std::count_if(puzzle.cells.begin(), puzzle.cells.end(), [](int clue) { return clue != 0; }));
}

TEST(SudokuGenerator, SpreadsOverARangeOfCluesAndKeepsItsLevel) {
  const Recipe recipe{.box = {3, 3},
                      .levels = {Level::easy, Level::medium, Level::hard},
                      .symmetry = Symmetry::rotate180,
                      .clues = Range{32, 38}};
  const std::vector<Grid> puzzles = made(recipe, 12);
  std::unordered_set<int> counts;
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    EXPECT_TRUE((Range{32, 38}.contains(clues_in(puzzles[i]))));
    EXPECT_EQ(rate(puzzles[i]).level, recipe.levels[i % 3]);
    EXPECT_TRUE(has_symmetry(puzzles[i], Symmetry::rotate180));
    counts.insert(clues_in(puzzles[i]));
  }
  EXPECT_GT(counts.size(), 2U);
  for (const auto& [box, clues] : {std::pair{Box{2, 2}, 9}, {{2, 3}, 20}, {{3, 3}, 23}}) {
    for (const Grid& puzzle : made({.box = box, .clues = Range{clues, clues}}, 3)) {
      EXPECT_EQ(clues_in(puzzle), clues);
      EXPECT_EQ(solve(puzzle).verdict, Verdict::unique);
    }
  }
}

TEST(SudokuGenerator, KeepsToARangeOfEffort) {
  for (const auto& [box, effort] : {std::pair{Box{2, 2}, Range{8, 12}},
                                    {{2, 3}, {30, 50}},
                                    {{3, 3}, {60, 100}},
                                    {{3, 3}, {900, 1500}}}) {
    for (const Grid& puzzle : made({.box = box, .effort = effort}, 2)) {
      EXPECT_TRUE(effort.contains(rate(puzzle).effort)) << sudoku_line(puzzle);
    }
  }
}

TEST(SudokuGenerator, IsGenerousOnlyToEasyPuzzles) {
  Recipe recipe{.box = {3, 3}, .levels = {Level::easy, Level::hard}};
  const std::vector<Grid> plain = made(recipe, 6);
  recipe.generous = true;
  const std::vector<Grid> generous = made(recipe, 6);
  for (std::size_t i = 0; i < generous.size(); i += 2) {
    EXPECT_TRUE((Range{36, 45}.contains(clues_in(generous[i]))));
    EXPECT_EQ(generous[i + 1], plain[i + 1]);
  }
}

TEST(SudokuGenerator, TheSeedAloneDecidesThePuzzles) {
  const Recipe recipe{.box = {3, 3}, .seed = 7};
  std::vector<Grid> puzzles = made(recipe, 100);
  EXPECT_EQ(distinct(puzzles), 100U);
  EXPECT_EQ(made(recipe, 100, 3), puzzles);
  puzzles.resize(10);
  EXPECT_EQ(made(recipe, 10, 2), puzzles);
  EXPECT_NE(made({.box = {3, 3}, .seed = 8}, 10), puzzles);
}

TEST(SudokuGenerator, ListsEveryMinimalFourOnceAndRunsOut) {
  const std::vector<Grid> puzzles =
      made({.box = {2, 2}, .minimal = true}, 100'000, 1, Generation::ran_out);
  EXPECT_EQ(puzzles.size(), 85'632U);
  EXPECT_EQ(distinct(puzzles), puzzles.size());
  // More clues cannot undo a hidden single, so this is why other levels are refused.
  for (const Grid& puzzle : puzzles)
    ASSERT_TRUE(level_within(puzzle, Level::easy)) << sudoku_line(puzzle);
}

TEST(SudokuGenerator, RefusesWhatIsOutOfReach) {
  const auto ignore = [](const Grid&) {};
  EXPECT_THROW(generate({.box = {2, 2}, .levels = {Level::hard}}, 1, ignore), InputError);
  EXPECT_THROW(generate({.box = {5, 5}, .minimal = true}, 1, ignore), InputError);
  EXPECT_THROW(generate({.box = {1, 7}}, 1, ignore), InputError);
  for (const Range clues : {Range{0, 16}, {81, 90}, {40, 30}, {-1, 30}}) {
    EXPECT_THROW(generate({.box = {3, 3}, .clues = clues}, 1, ignore), InputError);
  }
  EXPECT_THROW(
      generate({.box = {3, 3}, .symmetry = Symmetry::rotate90, .clues = Range{30, 31}}, 1, ignore),
      InputError);
}

TEST(SudokuGenerator, StopsWhenAskedOrOutOfMemory) {
  for (const Box box : {Box{2, 2}, {3, 3}}) {
    std::atomic<bool> stop = false;
    EXPECT_EQ(
        generate({.box = box}, UINT64_MAX, [&](const Grid&) { stop = true; }, {.stop = &stop}),
        Generation::stopped);
  }
  EXPECT_EQ(generate({.box = {3, 3}}, 100, [](const Grid&) {}, {.memory_bytes = 1000}),
            Generation::stopped);
}

}  // namespace
}  // namespace tessera::sudoku
