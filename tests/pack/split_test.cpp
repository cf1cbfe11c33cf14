#include <gtest/gtest.h>

#include "pack/counting/tally.hpp"
#include "pack/model/symmetry.hpp"
#include "pack/model/watch.hpp"
#include "pack/naive.hpp"
#include "pack/puzzles.hpp"

// Stored checkpoints and shards carry the hashes in this file, so they never change.

namespace tessera::pack {
namespace {

using test::boxed;

Plan plan_under(const Puzzle& puzzle, Symmetry symmetry, int version = newest_split_version) {
  return plan_count(puzzle, symmetry, {version, true}, {}).value();
}

std::string total_of(const Plan& plan, int shards = 1) {
  Tally all;
  for (int number = 1; number <= shards; ++number) {
    Tally tally;
    run_count(plan, tally, {.shard = {number, shards}}, {.threads = 2});
    all.sum.add(tally.sum);
  }
  return result_of(plan, all).solutions;
}

/// `names` kinds with `copies` each of one pentomino.
Puzzle with_pentomino(Puzzle puzzle, const std::string& name, int copies, int names = 1) {
  for (Piece piece : boxed("1x1", "pentominoes").pieces) {
    piece.min_count = piece.max_count = copies;
    if (piece.name == name) puzzle.pieces.insert(puzzle.pieces.end(), names, piece);
  }
  return puzzle;
}

Puzzle bare(const std::string& board) {
  Puzzle puzzle = boxed(board, "dominoes");
  puzzle.pieces.clear();
  return puzzle;
}

TEST(SplitVersionOne, StaysAsItWasReleased) {
  const auto hash_of = [](const Puzzle& puzzle, Symmetry symmetry) {
    return plan_under(puzzle, symmetry, 1).split_hash;
  };
  EXPECT_EQ(hash_of(boxed("3x4x5", "pentominoes"), Symmetry::all), 0x100cd9b0e4c2c2f1U);
  EXPECT_EQ(hash_of(boxed("3x3x3", "soma"), Symmetry::rotations), 0x3955a5482b79b833U);
  EXPECT_EQ(hash_of(boxed("3x30", "one-sided-pentominoes"), Symmetry::none), 0x5a4f33c173754426U);
  EXPECT_EQ(hash_of(boxed("7x9", "pentominoes", "1", false), Symmetry::none), 0x761d6ff2041ec10bU);
  EXPECT_EQ(hash_of(boxed("6x8", "tetrominoes", "'1..3'"), Symmetry::all), 0x9222af7f9bd5108fU);
  EXPECT_EQ(hash_of(boxed("8x8", "tetrominoes", "'any'"), Symmetry::all), 0x4d49e3d617823183U);
  const ExactCover queens = read_dlx(test::contents("examples/queens.dlx"));
  EXPECT_EQ(plan_count(queens, {1, true}, {}).value().split_hash, 0xac8de157fbfa044dU);
}

// The digest is release 0.1's, of these very puzzles. It also holds which of them have no jobs.
TEST(SplitVersionOne, StaysAsItWasReleasedOnRandomPuzzles) {
  std::uint64_t digest = 0;
  for (int seed = 0; seed < 1000; ++seed) {
    Random random(seed);
    const Plan plan = plan_under(test::random_puzzle(random), static_cast<Symmetry>(seed % 3), 1);
    digest = mix(mix(digest + plan.puzzle_hash) + plan.split_hash);
  }
  EXPECT_EQ(digest, 0xa7d27832c134cd6eU);
}

TEST(SplitVersionTwo, NamesVersionOneWhereItCutsAlike) {
  const Plan plan = plan_under(boxed("3x4x5", "pentominoes"), Symmetry::all);
  EXPECT_EQ(plan.split_version, 1);
  EXPECT_EQ(plan.split_hash, 0x100cd9b0e4c2c2f1U);
}

TEST(SplitVersionTwo, CountsANearlyEmptyBoardByClustersOnThreads) {
  EXPECT_EQ(count(boxed("64x64", "dominoes", "1", false)).solutions, "8064");
  // Pairs of the 8,064 dominoes, less those that meet in a corner, an edge or an inner cell.
  EXPECT_EQ(count(boxed("64x64", "dominoes", "2", false)).solutions,
            std::to_string(8064 * 8063 / 2 - 4 - 248 * 3 - 62 * 62 * 6));

  Puzzle puzzle = with_pentomino(boxed("8x8", "dominoes", "'1..3'", false), "X", 1);
  for (BoardCell& cell : puzzle.board) cell.optional = cell.at != Cell{3, 3};
  const Plan plan = plan_under(puzzle, Symmetry::all);
  EXPECT_EQ(plan.terms[0].method, Method::clusters);
  EXPECT_EQ(plan.split_hash, 0xa7376ce2271ab51fU);
  EXPECT_EQ(total_of(plan, 2), total_of(plan_under(puzzle, Symmetry::all, 1)));
}

TEST(SplitVersionTwo, BreaksSymmetryOnCellsWhenNoPieceIsUnique) {
  const Puzzle puzzle =
      read_puzzle("board = '4x4x5'\n[[piece]]\ncount = 20\nshape = '''\n###\n.#.'''");
  const Plan plan = plan_under(puzzle, Symmetry::all);
  EXPECT_GT(plan.terms[0].tree.openings().size(), 1U);
  EXPECT_EQ(plan.split_hash, 0x2381c354c0f9b442U);
  EXPECT_EQ(total_of(plan, 3), total_of(plan_under(puzzle, Symmetry::all, 1), 2));
}

TEST(SplitVersionTwo, PoolsOneShapeUnderSeveralNames) {
  Puzzle named = boxed("6x6", "dominoes");
  named.pieces.resize(18, named.pieces[0]);
  EXPECT_EQ(count(named).solutions, "43075170292137984000");  // 6,728 tilings, times 18!

  Puzzle puzzle = with_pentomino(with_pentomino(bare("5x9"), "L", 1, 5), "P", 2, 2);
  const Plan plan = plan_under(puzzle, Symmetry::all);
  EXPECT_EQ(plan.terms[0].weight, BigCount(120 * 6));
  EXPECT_EQ(plan.split_hash, 0x647adab337466fbbU);
  EXPECT_EQ(total_of(plan, 3), total_of(plan_under(puzzle, Symmetry::all, 1)));
}

Puzzle in_rooms(Puzzle puzzle, int side) {
  std::erase_if(puzzle.board, [side](const BoardCell& cell) {
    return cell.at.row == side || cell.at.column == side;
  });
  return puzzle;
}

TEST(Rooms, AreCountedOneAfterAnother) {
  const Count found = count(in_rooms(boxed("21x21", "dominoes", "'any'"), 10));
  const BigCount one_room(258'584'046'368);
  EXPECT_EQ(found.solutions, one_room.times(one_room).times(one_room).times(one_room).decimal());
  EXPECT_LT(found.nodes, 1'000'000U);
}

TEST(Rooms, AProofSettlesTheCountAndLeavesItsJobs) {
  const Puzzle odd = in_rooms(in_rooms(boxed("11x24", "dominoes", "'any'"), 11), 12);
  EXPECT_EQ(count(odd).nodes, 0U);
  const Plan plan = plan_under(odd, Symmetry::none, 1);
  EXPECT_GT(plan.jobs, 0U);
  Tally tally;
  run_count(plan, tally, {}, {});
  EXPECT_TRUE(tally.is_finished(plan));
  EXPECT_EQ(tally.nodes, 0U);
}

TEST(Planning, StopsInEveryPhase) {
  const std::atomic<bool> stop = true;
  const Control stopped{.stop = &stop};
  const Puzzle puzzle = boxed("12x12x12", "tetrominoes", "'any'");
  EXPECT_THROW(lay_out(puzzle, stopped), Stopped);
  const Layout layout = lay_out(puzzle);
  EXPECT_THROW(symmetries(layout, Symmetry::all, stopped), Stopped);
  EXPECT_THROW(burnside_terms(layout, symmetries(layout, Symmetry::rotations), stopped), Stopped);
  EXPECT_FALSE(count(puzzle, Symmetry::all, stopped).complete);

  const Plan plan = plan_under(boxed("64x64", "dominoes", "4", false), Symmetry::none);
  Tally tally;
  run_count(plan, tally, {}, stopped);
  EXPECT_EQ(tally, Tally());
}

}  // namespace
}  // namespace tessera::pack
