#include <algorithm>
#include <fstream>

#include <gmock/gmock.h>

#include "formats/sudoku/writer.hpp"
#include "sudoku/rated_puzzles.hpp"
#include "sudoku/rating/level.hpp"
#include "sudoku/rating/steps.hpp"
#include "sudoku/step_checker.hpp"
#include "support/program.hpp"
#include "support/rounds.hpp"
#include "tessera/error.hpp"
#include "tessera/sudoku_generate.hpp"
#include "tessera/sudoku_rating.hpp"

namespace tessera::sudoku {
namespace {

using test::rated_puzzles;
using test::RatedPuzzle;

const Step& hardest(const std::vector<Step>& steps) {
  return *std::max_element(steps.begin(), steps.end(), [](const Step& one, const Step& other) {
    return one.rating < other.rating;
  });
}

/// Checks the steps, and that every way of asking gives the same rating and level.
void expect_consistent(const Grid& puzzle) {
  SCOPED_TRACE(formats::sudoku_line(puzzle));
  const Difficulty difficulty = rate(puzzle);
  const std::vector<Step> steps = explain(puzzle);
  EXPECT_EQ(test::fault_in_steps(puzzle, solve(puzzle).solution, steps), "");
  EXPECT_EQ(hardest(steps).rating, difficulty.rating);
  EXPECT_EQ(hint(puzzle).value_or(Step{}).sentence, steps.front().sentence);
  for (const Level most : all_levels) {
    EXPECT_EQ(level_within(puzzle, most),
              difficulty.level <= most ? std::optional(difficulty.level) : std::nullopt);
  }
}

TEST(SudokuRating, MatchesSukakuExplainerOnEachTechnique) {
  for (const RatedPuzzle& puzzle : rated_puzzles) {
    EXPECT_EQ(rate(puzzle.grid()).rating, puzzle.rating) << puzzle.cells;
    EXPECT_EQ(hardest(explain(puzzle.grid())).technique, puzzle.technique) << puzzle.cells;
  }
}

TEST(SudokuRating, LevelsAreTheDocumentedBands) {
  constexpr std::array tops = {1.5, 2.5, 3.8, 6.4, 12.0};
  for (const RatedPuzzle& puzzle : rated_puzzles) {
    const auto band = std::lower_bound(tops.begin(), tops.end(), puzzle.rating) - tops.begin();
    EXPECT_EQ(rate(puzzle.grid()).level, all_levels.at(band)) << puzzle.cells;
  }
}

TEST(SudokuRating, StepsRatingAndLevelAgreeOnEveryBox) {
  for (const auto& [box, count] : {std::pair{Box{2, 2}, 20},
                                   {{2, 3}, 60},
                                   {{4, 2}, 40},
                                   {{3, 3}, 120},
                                   {{2, 5}, 8},
                                   {{3, 4}, 3}}) {
    generate({.box = box, .minimal = true, .seed = 1}, test::rounds(count), expect_consistent);
  }
  generate({.box = {4, 4}, .levels = {Level::easy, Level::extreme}}, 2, expect_consistent);
  generate({.box = {5, 5}, .levels = {Level::expert}}, 1, expect_consistent);
}

TEST(SudokuRating, ASentenceGivesTheReasonAndThenTheOutcome) {
  const Grid puzzle{{2, 2}, {1, 0, 0, 0, 0, 0, 1, 2, 0, 3, 4, 0, 4, 0, 0, 0}};
  const Step step = hint(puzzle).value_or(Step{});
  EXPECT_EQ(step.sentence, "Box 1 has only one cell left for 2, so r1c2 is 2.");
  EXPECT_EQ(step.placed, (Candidate{0, 1, 2}));
  EXPECT_EQ(step.rests_on, (std::vector<Cell>{{0, 0}, {0, 1}, {1, 0}, {1, 1}, {1, 3}}));
  EXPECT_EQ(step_text(step), "Hidden single (1.2): " + step.sentence);
}

TEST(SudokuRating, EveryTechniqueGivesTheCellsThatItRestsOn) {
  for (const RatedPuzzle& puzzle : rated_puzzles) {
    const Grid grid = puzzle.grid();
    const std::vector<Step> steps = explain(grid);
    EXPECT_EQ(test::fault_in_steps(grid, solve(grid).solution, steps), "");
    if (puzzle.technique == "X-wing") {
      EXPECT_EQ(hardest(steps).rests_on.size(), 4U);
    }
  }
}

TEST(SudokuRating, UnderAControlTheVerdictTakesThePlaceOfAnError) {
  Grid puzzle{{2, 2}, std::vector<std::uint8_t>(16)};
  EXPECT_EQ(try_rate(puzzle).verdict, Verdict::multiple);
  puzzle.cells[0] = puzzle.cells[1] = 1;
  EXPECT_EQ(try_explain(puzzle).verdict, Verdict::none);
  puzzle.cells.pop_back();
  EXPECT_THROW(try_hint(puzzle), InputError);
}

TEST(SudokuRating, AStopLeavesNoPartOfAnExplanation) {
  const Grid puzzle = std::end(rated_puzzles)[-1].grid();
  const std::atomic<bool> stop = true;
  EXPECT_EQ(try_rate(puzzle, {.stop = &stop}).verdict, Verdict::unknown);
  const Explanation explanation =
      steps_from(puzzle, solve(puzzle).solution, Reach::solution, {.stop = &stop});
  EXPECT_EQ(explanation.verdict, Verdict::unknown);
  EXPECT_TRUE(explanation.steps.empty());
}

TEST(SudokuRating, AFullGridNeedsNothing) {
  const Grid full = solve(rated_puzzles[0].grid()).solution;
  const Difficulty difficulty = rate(full);
  EXPECT_EQ(difficulty.rating, 0);
  EXPECT_EQ(difficulty.level, Level::easy);
  EXPECT_EQ(difficulty.effort, 0);
  EXPECT_TRUE(explain(full).empty());
  EXPECT_FALSE(hint(full));
}

TEST(SudokuRating, RefusesAPuzzleWithoutExactlyOneSolution) {
  Grid puzzle{{2, 2}, std::vector<std::uint8_t>(16)};
  EXPECT_THROW(rate(puzzle), InputError);
  puzzle.cells[0] = puzzle.cells[1] = 1;
  EXPECT_THROW(explain(puzzle), InputError);
  puzzle.cells.pop_back();
  EXPECT_THROW(hint(puzzle), InputError);
}

TEST(SudokuEffort, IsTheSameOnEveryMachine) {
  EXPECT_EQ(rate(rated_puzzles[0].grid()).effort, 268);
  EXPECT_EQ(rate(std::end(rated_puzzles)[-1].grid()).effort, 28157);
}

TEST(SudokuEffort, FallsAsCluesAreAdded) {
  Grid puzzle = rated_puzzles[6].grid();
  const Grid solution = solve(puzzle).solution;
  int effort = rate(puzzle).effort;
  for (const int cells : {27, 54, 72}) {
    std::copy_n(solution.cells.begin(), cells, puzzle.cells.begin());
    EXPECT_LT(rate(puzzle).effort, effort);
    effort = rate(puzzle).effort;
  }
}

TEST(SudokuRating, MostlyEqualsThePublishedRatings) {
  const auto path = test::outside_data("sudoku/rated.tsv");
  if (!path) GTEST_SKIP() << "needs the rated puzzles";
  std::ifstream file(*path);
  std::string cells;
  std::getline(file, cells);
  int tried = 0;
  int equal = 0;
  double rating = 0;
  for (int line = 0; file >> cells >> rating; ++line) {
    if (line % (test::slowed ? 40 : 10) != 0) continue;
    ++tried;
    equal += rate(RatedPuzzle{cells, rating, ""}.grid()).rating == rating ? 1 : 0;
  }
  EXPECT_GT(equal, tried * 9 / 10);
}

TEST(SudokuRating, TheHardestKnownPuzzlesNeedNoTrialAndError) {
  const auto path = test::outside_data("sudoku/forum_hardest_1106.txt");
  if (!path) GTEST_SKIP() << "needs the hardest puzzles";
  std::ifstream file(*path);
  std::string cells;
  for (int left = 3; left > 0; --left) {
    ASSERT_TRUE(file >> cells);
    const Grid puzzle = RatedPuzzle{cells, 0, ""}.grid();
    const std::vector<Step> steps = explain(puzzle);
    EXPECT_EQ(test::fault_in_steps(puzzle, solve(puzzle).solution, steps), "");
    EXPECT_THAT(hardest(steps).rating, testing::AllOf(testing::Gt(9.5), testing::Lt(12)));
  }
}

}  // namespace
}  // namespace tessera::sudoku
