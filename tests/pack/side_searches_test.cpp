#include <gtest/gtest.h>

#include "pack/listing/listing.hpp"
#include "pack/naive.hpp"
#include "pack/proofs/obstacles.hpp"
#include "pack/proofs/refute.hpp"
#include "pack/puzzles.hpp"
#include "pack/search/first/doors.hpp"
#include "pack/search/first/learner.hpp"
#include "pack/search/first/peeler.hpp"
#include "pack/search/first/twins.hpp"
#include "support/rounds.hpp"

namespace tessera::pack {
namespace {

using test::Packing;

constexpr std::uint64_t ample = 1'000'000'000;
/// The rounds begin at once, with the tree last.
const Solving at_once = {.opening_effort = 0, .quick_effort = 0, .round_effort = 20'000};

/// A board with narrow places, and pieces of three or four cells that may just fail to fill it.
Puzzle random_cave(Random& random) {
  static const Puzzle whole = test::boxed("4x5", "tetrominoes", "'any'");
  Puzzle puzzle = whole;
  random.shuffle(puzzle.board);
  puzzle.board.resize(16);
  puzzle.board[0].optional = random.below(2) == 0;
  random.shuffle(puzzle.pieces);
  puzzle.pieces.resize(3);
  if (random.below(2) == 0) puzzle.pieces[0].cells.pop_back();
  for (Piece& piece : puzzle.pieces) piece.max_count = random.between(1, 4);
  return puzzle;
}

/// Calls `check(puzzle, layout, solutions)` for small random puzzles that need a search.
template <class Check>
void for_random_puzzles(int puzzles, Check check) {
  for (int seed = 0; seed < puzzles + puzzles / 4; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, 1);
    Puzzle puzzle = seed % 2 == 0 ? test::random_puzzle(random) : random_cave(random);
    if (seed >= puzzles) puzzle = test::puzzle_of_seed(seed, 0);
    const Layout layout = lay_out(puzzle);
    if (!obstacles(puzzle, layout).empty()) continue;
    const auto solutions = test::naive_solutions(puzzle, 2000);
    if (solutions && solutions->size() <= 100) check(puzzle, layout, *solutions);
  }
}

Puzzle stall(const std::string& name) {
  return read_puzzle(test::contents("bench/stalls/" + name + ".toml"));
}

/// Up to `limit` solutions, in the order given.
std::vector<Packing> listed(const Solving& solving, const Puzzle& puzzle, Symmetry symmetry,
                            const Control& control, std::size_t limit = SIZE_MAX) {
  std::vector<Packing> found;
  const auto keep = [&](const Solution& solution) {
    EXPECT_EQ(test::fault_in(puzzle, solution), "");
    found.push_back(test::packing_of(solution));
    return found.size() < limit;
  };
  const Listing listing = solve_with(solving, puzzle, keep, symmetry, control);
  EXPECT_TRUE(listing.complete);
  EXPECT_EQ(listing.solutions, found.size());
  return found;
}

/// Two rooms of 9x9, and a passage between them that is two cells long.
Puzzle two_rooms() {
  Puzzle puzzle = test::boxed("9x20", "tetrominoes", "'any'");
  std::erase_if(puzzle.board, [](const BoardCell& cell) {
    return (cell.at.column == 9 || cell.at.column == 10) && cell.at.row != 4;
  });
  return puzzle;
}

TEST(Peeler, FindsOnlySolutionsAndSomeOfEverySmallPuzzle) {
  int solved = 0;
  for_random_puzzles(
      test::rounds(500), [&](const Puzzle&, const Layout& layout, const auto& solutions) {
        Peeler peeler(layout);
        bool found = false;
        for (int tries = 0; tries < 6 || (!found && tries < 15); ++tries) {
          const std::optional<std::vector<Row>> rows = peeler.try_again({});
          if (!rows) continue;
          found = true;
          ASSERT_TRUE(solutions.contains(test::packing_of(solution_of(layout, *rows))));
        }
        ASSERT_EQ(found, !solutions.empty());
        solved += found ? 1 : 0;
      });
  EXPECT_GT(solved, test::rounds(50));
}

TEST(Peeler, FillsLargeBoardsExactly) {
  for (const Puzzle& puzzle : {stall("three-wings"), stall("t-and-singles-21"), stall("cut-20x20"),
                               test::boxed("20x30", "pentominoes", "10")}) {
    const Layout layout = lay_out(puzzle);
    Peeler peeler(layout);
    std::optional<std::vector<Row>> rows;
    while (!rows && peeler.effort() < Solving{}.round_effort * 2) rows = peeler.try_again({});
    EXPECT_EQ(test::fault_in(puzzle, solution_of(layout, rows.value())), "");
  }
}

TEST(Learner, AgreesWithTheNaiveSolver) {
  if (!Learner::is_built_in()) GTEST_SKIP() << "built without CaDiCaL";
  int refuted = 0;
  for_random_puzzles(
      test::rounds(600), [&](const Puzzle&, const Layout& layout, const auto& solutions) {
        const Learner::Verdict verdict = Learner(layout.cover).run(ample, {}).value();
        ASSERT_EQ(verdict.solvable, !solutions.empty());
        refuted += verdict.solvable ? 0 : 1;
        if (!verdict.solvable) return;
        ASSERT_TRUE(solutions.contains(test::packing_of(solution_of(layout, verdict.rows))));
      });
  EXPECT_GT(refuted, test::rounds(30));
}

// Walkup's theorem: T tetrominoes tile a rectangle only if 4 divides both sides.
TEST(Learner, GoesOnFromTurnToTurnUntilItRulesOutATiling) {
  if (!Learner::is_built_in()) GTEST_SKIP() << "built without CaDiCaL";
  const Layout layout =
      lay_out(read_puzzle("board = '20x22'\n[[piece]]\ncount = 'any'\nshape = \"###\\n.#.\""));
  Learner learner(layout.cover);
  std::optional<Learner::Verdict> verdict;
  int turns = 0;
  for (; !verdict && turns < 100; ++turns) verdict = learner.run(500'000, {});
  EXPECT_GT(turns, 1);
  EXPECT_FALSE(verdict.value().solvable);
}

TEST(Doors, NeverRefuteAPuzzleWithASolution) {
  int refuted = 0;
  for_random_puzzles(test::rounds(500),
                     [&](const Puzzle&, const Layout& layout, const auto& solutions) {
                       if (!is_refuted_at_doors(layout, 3'000'000, {})) return;
                       ASSERT_TRUE(solutions.empty());
                       ++refuted;
                     });
  EXPECT_GT(refuted, test::rounds(30));
}

TEST(Doors, RefuteRoomsThatOnlyAMissingPieceCouldPart) {
  Puzzle puzzle = two_rooms();
  EXPECT_FALSE(is_refuted_at_doors(lay_out(puzzle), 30'000'000, {}));
  std::erase_if(puzzle.pieces, [](const Piece& piece) { return piece.name == "I"; });
  const Layout layout = lay_out(puzzle);
  EXPECT_FALSE(is_refuted(layout, first_proof_effort, {}));
  EXPECT_TRUE(is_refuted_at_doors(layout, 30'000'000, {}));
}

TEST(Twins, ShareOutThePooledCopiesWithinTheirOwnCounts) {
  int solved = 0;
  for (int seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, 2);
    Puzzle puzzle = test::random_puzzle(random);
    Piece twin = puzzle.pieces.front();
    twin.min_count = random.below(2);
    twin.max_count = random.between(1, 3);
    puzzle.pieces.push_back(twin);
    const Layout layout = lay_out(puzzle);
    if (!obstacles(puzzle, layout).empty()) continue;
    const Twins twins(layout);
    const bool solvable = !test::solutions_of(puzzle, Symmetry::none, {}, 1).empty();
    Peeler peeler(twins.pooled());
    std::optional<std::vector<Row>> rows;
    for (int tries = 0; !rows && tries < 15; ++tries) rows = peeler.try_again({});
    ASSERT_EQ(rows.has_value(), solvable);
    if (!rows) continue;
    ASSERT_FALSE(is_refuted_at_doors(twins.pooled(), 300'000, {}));
    ASSERT_EQ(test::fault_in(puzzle, solution_of(layout, twins.named(*rows))), "");
    solved += twins.pooled().cover.rows() < layout.cover.rows() ? 1 : 0;
  }
  EXPECT_GT(solved, 40);
}

TEST(SideSearches, LeaveEachClassListedOnce) {
  int reordered = 0;
  const int puzzles = test::slowed ? 30 : 300;
  for_random_puzzles(puzzles, [&](const Puzzle& puzzle, const Layout&, const auto& solutions) {
    for (const Symmetry symmetry : {Symmetry::none, Symmetry::all}) {
      const std::vector<Packing> found = listed(at_once, puzzle, symmetry, {});
      const std::set<Packing> classes = test::naive_classes(puzzle, solutions, symmetry);
      ASSERT_EQ(found.size(), test::naive_coloured_classes(puzzle, solutions, symmetry).size());
      ASSERT_EQ(test::naive_classes(puzzle, {found.begin(), found.end()}, symmetry), classes);
      reordered += found != listed({}, puzzle, symmetry, {}) ? 1 : 0;
    }
  });
  EXPECT_GT(reordered, puzzles / 30);
}

TEST(SideSearches, LeaveEachExactCoverListedOnce) {
  for (int seed = 0; seed < 200; ++seed) {
    Random random(seed, 1);
    const ExactCover problem = test::random_exact_cover(random);
    const std::set<std::vector<int>> expected = test::naive_covers(problem);
    std::multiset<std::vector<int>> found;
    const auto keep = [&](const std::vector<int>& options) { return found.insert(options), true; };
    ASSERT_EQ(solve_with(at_once, problem, keep, {}).solutions, expected.size()) << seed;
    ASSERT_EQ(found, std::multiset(expected.begin(), expected.end())) << seed;
  }
}

TEST(SideSearches, GiveAsManySolutionsAsAreAskedForWhileTheTreeIsLost) {
  const std::vector<Packing> found = listed(at_once, stall("three-wings"), Symmetry::all, {}, 10);
  EXPECT_EQ(std::set(found.begin(), found.end()).size(), 10U);
}

TEST(SideSearches, ProveThePlainlyImpossible) {
  for (const char* name : {"two-big-squares", "fifty-squares", "odd-rooms", "pentomino-rooms"}) {
    EXPECT_TRUE(listed({.opening_effort = 0}, stall(name), Symmetry::none, {}).empty()) << name;
  }
  EXPECT_EQ(smallest_square_for(stall("two-big-squares-no-board").pieces).side, 12);
}

TEST(SideSearches, AnswerAlikeOnAnyThreadsAndMemory) {
  const Puzzle scouted = test::example("hexominoes-15x15");
  const Puzzle raced = test::boxed("3x20", "pentominoes");
  const Solving short_turns = {.opening_effort = 0, .quick_effort = 0, .round_effort = 300};
  const std::vector<Packing> first = listed({}, scouted, Symmetry::none, {}, 1);
  const std::vector<Packing> all = listed(short_turns, raced, Symmetry::none, {});
  EXPECT_EQ(all.size(), 8U);
  for (const Control& control : {Control{.memory_bytes = 1 << 20}, Control{.threads = 32}}) {
    EXPECT_EQ(listed({}, scouted, Symmetry::none, control, 1), first);
    EXPECT_EQ(listed(short_turns, raced, Symmetry::none, control), all);
  }
}

TEST(SideSearches, AStopInAnyOfThemLeavesTheAnswerOpen) {
  const std::atomic<bool> stop = true;
  const Layout layout = lay_out(test::example("soma"));
  EXPECT_FALSE(Peeler(layout).try_again({.stop = &stop}));
  EXPECT_FALSE(Learner(layout.cover).run(ample, {.stop = &stop}));

  const Puzzle impossible =
      read_puzzle("board = '21x21'\nfill = false\n[[piece]]\ncount = 110\nshape = \"###\\n.#.\"");
  for (const int reports : {1, 4, 12, 30}) {
    std::atomic<bool> late = false;
    int made = 0;
    const Control control{.stop = &late,
                          .on_progress = [&](const Progress&) { late = ++made >= reports; }};
    const auto take = [](const Solution&) { return true; };
    EXPECT_FALSE(solve_with(at_once, impossible, take, Symmetry::none, control).complete);
    EXPECT_LE(made, reports + 1);
  }
}

}  // namespace
}  // namespace tessera::pack
