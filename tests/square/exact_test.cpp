#include "square/exact.hpp"

#include <atomic>

#include <gtest/gtest.h>

#include "square/naive.hpp"
#include "square/samples.hpp"
#include "support/rounds.hpp"
#include "tessera/error.hpp"

namespace tessera::test {
namespace {

using square::Tactics;

Square solve(const std::vector<Tetromino>& pieces, const Tactics& tactics,
             const Control& control = {}) {
  return exact_square(square::shapes_of(pieces, 52), square::Goal::canonical, control, tactics);
}

/// Sweeps, surveys and threads from the first node on.
const Tactics impatient{.long_question = 1, .widest_level = 64};

/// Never leaves the plain search.
const Tactics patient{.long_question = std::uint64_t{1} << 40};

TEST(SmallestSquare, EqualsPlainBacktrackingUnderEveryTactic) {
  Random random(1);
  for (int round = 0; round < rounds(150); ++round) {
    const auto pieces = random_pieces(random, random.between(1, 8), random.between(1, 19));
    const std::string expected = naive_square(pieces);
    for (const Isa isa : available_isas()) {
      ASSERT_EQ(to_text(solve(pieces, {.isa = isa})), expected) << round;
      ASSERT_EQ(to_text(solve(pieces, {.isa = isa, .long_question = 1})), expected) << round;
      ASSERT_EQ(to_text(solve(pieces, {isa, 1, 0})), expected) << round << " on the wide board";
    }
  }
}

TEST(SmallestSquare, SweepingChangesNoAnswer) {
  Random random(2);
  for (int round = 0; round < rounds(100); ++round) {
    const auto pieces = random_pieces(random, random.between(10, 19), random.between(1, 6));
    ASSERT_EQ(to_text(solve(pieces, impatient)), to_text(solve(pieces, patient))) << round;
  }
}

TEST(SmallestSquare, ThreadsChangeNoAnswer) {
  Random random(3);
  for (int round = 0; round < rounds(12); ++round) {
    const auto pieces = random_pieces(random, random.between(18, 20), random.between(2, 8));
    const std::string expected = to_text(solve(pieces, patient));
    for (const unsigned threads : {2U, 9U}) {
      ASSERT_EQ(to_text(solve(pieces, impatient, {.threads = threads})), expected) << round;
    }
  }
}

TEST(SmallestSquare, ThreadsChangeNoFirstPacking) {
  Random random(7);
  const Tactics narrow{.long_question = 1, .widest_level = 2};
  for (int round = 0; round < 20; ++round) {
    const auto pieces = square::shapes_of(random_pieces(random, 15, random.between(4, 6)), 52);
    ASSERT_EQ(to_text(exact_square(pieces, square::Goal::any, {.threads = 4}, narrow)),
              to_text(exact_square(pieces, square::Goal::any, {}, narrow)))
        << round;
  }
}

TEST(SmallestSquare, LittleMemoryChangesNoAnswer) {
  Random random(4);
  for (int round = 0; round < rounds(10); ++round) {
    const auto pieces = random_pieces(random, 19, 5);
    const std::string expected = to_text(solve(pieces, {}));
    for (const Tactics& tactics : {patient, impatient}) {
      ASSERT_EQ(to_text(solve(pieces, tactics, {.memory_bytes = 1})), expected) << round;
    }
  }
}

TEST(SmallestSquare, PassesTheCheckerAtEverySize) {
  Random random(5);
  for (int count = 1; count <= 52; ++count) {
    const auto pieces = random_pieces(random, count);
    const Square found = smallest_square(pieces);
    EXPECT_EQ(fault_in(found, pieces), "") << count;
    EXPECT_TRUE(found.proven && found.complete) << count;
  }
}

TEST(SmallestSquare, KnowsHowManyBlocksAndBarsASquareHolds) {
  for (int count = 1; count <= 52; ++count) {
    int for_blocks = 2;
    while ((for_blocks / 2) * (for_blocks / 2) < count) ++for_blocks;
    int for_bars = 4;
    while (for_bars * (for_bars / 4) < count) ++for_bars;
    EXPECT_EQ(smallest_square(std::vector<Tetromino>(count, 0xCC00)).side, for_blocks) << count;
    EXPECT_EQ(smallest_square(std::vector<Tetromino>(count, 0x8888)).side, for_bars) << count;
  }
}

TEST(SmallestSquare, IgnoresWhereAPieceLiesInItsBlock) {
  const std::vector<Tetromino> pieces = {0x1111, 0x0033};
  EXPECT_EQ(to_text(smallest_square(pieces)), "ABB.\nABB.\nA...\nA...\n");
}

TEST(SmallestSquare, ACutShortSearchSaysSoAndStillPlacesEveryPiece) {
  const std::atomic<bool> stop = true;
  const std::vector<Tetromino> pieces(26, 0xE400);
  const Square found = smallest_square(pieces, {.stop = &stop});
  EXPECT_FALSE(found.complete);
  EXPECT_FALSE(found.proven);
  EXPECT_EQ(found.lower_bound, 11);
  EXPECT_EQ(fault_in(found, pieces), "");
}

TEST(SmallestSquare, AStopAtAnyMomentLeavesAPackingAndATrueBound) {
  Random random(6);
  const auto pieces = random_pieces(random, 19, 4);
  const Square whole = solve(pieces, impatient);
  int cut_in_the_layout = 0;
  for (int reports = 1; reports < 40; ++reports) {
    std::atomic<bool> stop = false;
    int seen = 0;
    const Square found =
        solve(pieces, impatient,
              {.stop = &stop, .on_progress = [&](const Progress&) { stop = ++seen >= reports; }});
    ASSERT_EQ(fault_in(found, pieces), "");
    ASSERT_LE(found.lower_bound, whole.side);
    ASSERT_TRUE(!found.complete || to_text(found) == to_text(whole));
    cut_in_the_layout += found.proven && !found.complete ? 1 : 0;
  }
  EXPECT_GT(cut_in_the_layout, 0);
}

TEST(SmallestSquare, RefusesWhatIsNotOneTo52Tetrominoes) {
  EXPECT_THROW(smallest_square({}), InputError);
  EXPECT_THROW(smallest_square(std::vector<Tetromino>(53, 0xCC00)), InputError);
  for (const Tetromino block : {0x0000, 0x8421, 0xE000, 0xF800, 0x3C00}) {
    EXPECT_THROW(smallest_square({&block, 1}), InputError) << block;
  }
}

TEST(Shapes, AreAllTheTetrominoesOfABlock) {
  int drawings = 0;
  for (int block = 0; block <= 0xFFFF; ++block) {
    if (std::popcount(static_cast<unsigned>(block)) != 4) continue;
    const bool is_tetromino = square::is_tetromino(block);
    ASSERT_EQ(square::shape_of(block).has_value(), is_tetromino) << block;
    drawings += is_tetromino ? 1 : 0;
  }
  EXPECT_EQ(drawings, 113);
}

}  // namespace
}  // namespace tessera::test
