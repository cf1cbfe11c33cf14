#include <functional>
#include <set>

#include <gmock/gmock.h>

#include "formats/sudoku/writer.hpp"
#include "sudoku/rated_puzzles.hpp"
#include "sudoku/rating/path.hpp"
#include "sudoku/techniques/chains/chains.hpp"
#include "sudoku/techniques/chains/harvest.hpp"
#include "sudoku/techniques/patterns.hpp"
#include "sudoku/techniques/wording.hpp"
#include "tessera/sudoku_generate.hpp"

namespace tessera::sudoku::techniques {
namespace {

using Names = std::set<std::string_view>;

const Control unbounded;

/// What every technique finds on this board, and not only the easiest.
std::vector<Move> moves_of_patterns(const Board& board) {
  std::vector<std::optional<Move>> found = {
      hidden_single(board),     naked_single(board), direct_locked_candidates(board),
      locked_candidates(board), xy_wing(board),      xyz_wing(board),
      unique_loop(board),       aligned_pair(board), bivalue_grave(board)};
  for (int size = 2; size <= 4; ++size) {
    for (const auto find : {naked_subset, hidden_subset, fish, strong_links}) {
      found.push_back(find(board, size));
    }
  }
  for (int size = 2; size <= 3; ++size) found.push_back(direct_hidden_subset(board, size));
  for (int size = 4; size <= 7; ++size) found.push_back(large_wing(board, size));
  std::vector<Move> moves;
  for (std::optional<Move>& move : found) {
    if (move) moves.push_back(std::move(*move));
  }
  return moves;
}

std::vector<Move> moves_of_chains(const Board& board, const Grid& solution) {
  std::vector<Move> moves = {trial_and_error(board, solution)};
  for (const auto find : {simple_chains, nishio, multiple_chains, dynamic_chains,
                          dynamic_chains_with_patterns, nested_chains}) {
    Work work(200'000, unbounded);
    for (Move& move : find({board, solution, 90, work})) moves.push_back(std::move(move));
  }
  return moves;
}

bool is_sound(const Move& move, const Board& board, const Grid& solution) {
  const auto is_true = [&](Mark mark) { return solution.cells[mark.cell] == mark.digit + 1; };
  if (move.placed) return is_true(*move.placed) && board.allows(*move.placed);
  return !move.removed.empty() &&
         std::all_of(move.removed.begin(), move.removed.end(),
                     [&](Mark mark) { return !is_true(mark) && board.allows(mark); });
}

/// Calls `visit(board, solution)` wherever the puzzle's path has no single to take.
void at_each_hurdle(const Grid& puzzle,
                    const std::function<void(const Board&, const Grid&)>& visit) {
  SCOPED_TRACE(formats::sudoku_line(puzzle));
  const Grid solution = solve(puzzle).solution;
  const Houses houses(puzzle.box);
  Board board(houses, puzzle);
  Path path(board, solution, unbounded);
  while (const std::optional<Move> move = path.advance()) {
    if (move->rating > 25) visit(board, solution);
    play(*move, board);
  }
}

void expect_sound(const std::vector<Move>& moves, const Board& board, const Grid& solution,
                  Names& seen) {
  for (const Move& move : moves) {
    EXPECT_TRUE(is_sound(move, board, solution)) << move.reason(board.houses()).clause;
    seen.insert(move.technique);
  }
}

std::vector<Grid> minimal_puzzles(Box box, int count) {
  std::vector<Grid> puzzles;
  generate({.box = box, .minimal = true, .seed = 5}, count,
           [&](const Grid& puzzle) { puzzles.push_back(puzzle); });
  return puzzles;
}

TEST(SudokuTechniques, NoPatternEverRemovesTheTrueDigit) {
  Names seen;
  const auto check = [&](const Board& board, const Grid& solution) {
    expect_sound(moves_of_patterns(board), board, solution, seen);
  };
  for (const test::RatedPuzzle& puzzle : test::rated_puzzles) at_each_hurdle(puzzle.grid(), check);
  for (const auto& [box, count] : {std::pair{Box{2, 3}, 400},
                                   {{3, 2}, 400},
                                   {{2, 4}, 80},
                                   {{3, 3}, 80},
                                   {{5, 2}, 10},
                                   {{3, 4}, 4}}) {
    for (const Grid& puzzle : minimal_puzzles(box, count)) at_each_hurdle(puzzle, check);
  }
  EXPECT_THAT(seen, testing::IsSupersetOf({"pointing",
                                           "claiming",
                                           "naked pair",
                                           "naked triple",
                                           "naked quad",
                                           "hidden pair",
                                           "hidden triple",
                                           "X-wing",
                                           "swordfish",
                                           "jellyfish",
                                           "skyscraper",
                                           "two-string kite",
                                           "turbot fish",
                                           "three strong links",
                                           "four strong links",
                                           "XY-wing",
                                           "XYZ-wing",
                                           "WXYZ-wing",
                                           "VWXYZ-wing",
                                           "UVWXYZ-wing",
                                           "TUVWXYZ-wing",
                                           "unique rectangle",
                                           "unique loop",
                                           "bivalue universal grave",
                                           "aligned pair exclusion"}));
}

// Too rare to wait for in random puzzles.
TEST(SudokuTechniques, AHiddenQuadClearsItsCells) {
  const Houses houses({3, 3});
  Board board(houses, {{3, 3}, std::vector<std::uint8_t>(81)});
  for (int cell = 4; cell < 9; ++cell) {
    for (int digit = 0; digit < 4; ++digit) board.remove({cell, digit});
  }
  const std::optional<Move> move = hidden_subset(board, 4);
  ASSERT_TRUE(move);
  EXPECT_EQ(move->rating, 54);
  EXPECT_EQ(
      sentence(houses, *move, move->reason(houses)),
      "Row 1 has room for 1, 2, 3 and 4 only in r1c1, r1c2, r1c3 and r1c4, so r1c1, r1c2, r1c3 and "
      "r1c4 cannot be 5, 6, 7, 8 or 9.");
}

TEST(SudokuTechniques, NoChainEverRemovesTheTrueDigit) {
  Names seen;
  int hurdles = 0;
  const auto check = [&](const Board& board, const Grid& solution) {
    if (++hurdles % 4 == 0) expect_sound(moves_of_chains(board, solution), board, solution, seen);
  };
  for (const auto& [box, count] :
       {std::pair{Box{2, 3}, 200}, {{4, 2}, 20}, {{3, 3}, 20}, {{3, 4}, 1}}) {
    for (const Grid& puzzle : minimal_puzzles(box, count)) at_each_hurdle(puzzle, check);
  }
  EXPECT_THAT(
      seen, testing::IsSupersetOf({"X-cycle", "Y-cycle", "X-chain", "cycle", "forcing chain",
                                   "Nishio", "cell forcing chains", "region forcing chains",
                                   "dynamic forcing chain", "dynamic cell forcing chains",
                                   "dynamic region forcing chains", "dynamic double forcing chains",
                                   "dynamic forcing chain with patterns", "nested forcing chain"}));
}

// Chains look at the solution to choose their assumptions. Told a false one, they must go on
// proving only what is true.
TEST(SudokuTechniques, ChainsDoNotTakeTheirMovesFromTheSolution) {
  Names seen;
  for (const Grid& puzzle : minimal_puzzles({3, 3}, 4)) {
    at_each_hurdle(puzzle, [&](const Board& board, const Grid& solution) {
      Grid wrong = solution;
      for (std::uint8_t& digit : wrong.cells) digit = digit % 9 + 1;
      std::vector<Move> moves = moves_of_chains(board, wrong);
      moves.erase(moves.begin());  // Trial and error does.
      expect_sound(moves, board, solution, seen);
    });
  }
  EXPECT_THAT(seen, testing::IsSupersetOf({"forcing chain", "nested forcing chain"}));
}

TEST(SudokuTechniques, LongerChainsRateHigherByTheScalesSteps) {
  EXPECT_EQ(chain_rating(70, 6), 70);
  EXPECT_EQ(chain_rating(70, 8), 71);
  EXPECT_EQ(chain_rating(70, 12), 73);
  EXPECT_EQ(chain_rating(85, 26), 90);
  EXPECT_EQ(chain_rating(95, 1'000'000), 118);
}

TEST(SudokuTechniques, WithNoWorkLeftThePathEndsByTrialAndError) {
  const Grid puzzle = std::end(test::rated_puzzles)[-1].grid();
  const Grid solution = solve(puzzle).solution;
  const Houses houses(puzzle.box);
  Board board(houses, puzzle);
  Path path(board, solution, unbounded, 1000);
  while (const std::optional<Move> move = path.advance()) {
    ASSERT_TRUE(is_sound(*move, board, solution));
    play(*move, board);
  }
  EXPECT_EQ(board.empty_cells(), 0);
  EXPECT_EQ(path.hardest(), 120);
}

}  // namespace
}  // namespace tessera::sudoku::techniques
