#include <limits>
#include <set>

#include <gmock/gmock.h>

#include "sudoku/naive_solver.hpp"
#include "tessera/sudoku_listing.hpp"

namespace tessera::sudoku {
namespace {

constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();

/// Checks that the solutions are right and different, and that `solve_any` gives the first.
Listing checked_listing(const Grid& puzzle, std::uint64_t limit) {
  std::set<std::vector<std::uint8_t>> seen;
  const Answer any = solve_any(puzzle);
  const Listing listing = list_solutions(puzzle, limit, [&](const Grid& solution) {
    EXPECT_TRUE(test::is_solution_of(solution, puzzle));
    EXPECT_EQ(seen.empty(), solution == any.solution);
    EXPECT_TRUE(seen.insert(solution.cells).second);
  });
  EXPECT_EQ(listing.solutions, seen.size());
  EXPECT_EQ(listing.verdict, any.verdict);
  EXPECT_EQ(listing.verdict, solve(puzzle).verdict);
  return listing;
}

TEST(SudokuListing, ListsWhatBacktrackingCounts) {
  Random random(3);
  std::set<Verdict> verdicts;
  for (const auto& [box, clues] :
       {std::pair{Box{2, 2}, 2}, {{2, 3}, 10}, {{4, 2}, 26}, {{3, 3}, 34}}) {
    for (int round = 0; round < 12; ++round) {
      Grid puzzle = test::random_clues(box, clues + round, random);
      if (round % 3 == 2) test::add_random_clue(puzzle, random);
      const Listing listing = checked_listing(puzzle, no_limit);
      EXPECT_EQ(listing.solutions, test::naive_count(puzzle, no_limit));
      EXPECT_EQ(listing.end, ListEnd::complete);
      verdicts.insert(listing.verdict);
    }
  }
  EXPECT_EQ(verdicts.size(), 3U);
}

TEST(SudokuListing, EndsAtTheLimitOnlyIfThereAreMore) {
  EXPECT_EQ(checked_listing(test::empty_grid({2, 2}), 288).end, ListEnd::complete);
  for (const std::uint64_t limit : {0, 1, 287}) {
    const Listing listing = checked_listing(test::empty_grid({2, 2}), limit);
    EXPECT_EQ(listing.end, ListEnd::limit);
    EXPECT_EQ(listing.solutions, limit);
  }
}

TEST(SudokuListing, FillsEmptyGridsOfEverySize) {
  for (const Box box : {Box{3, 3}, {2, 5}, {4, 4}, {5, 5}}) {
    EXPECT_EQ(checked_listing(test::empty_grid(box), 5).solutions, 5U);
  }
}

TEST(SudokuListing, AStopEndsTheListAndSaysSo) {
  std::atomic<bool> stop = false;
  std::uint64_t delivered = 0;
  const Listing listing =
      list_solutions(test::empty_grid({3, 3}), no_limit,
                     [&](const Grid&) { stop = ++delivered >= 10; }, {.stop = &stop});
  EXPECT_EQ(listing.end, ListEnd::stopped);
  EXPECT_EQ(listing.solutions, delivered);
}

}  // namespace
}  // namespace tessera::sudoku
