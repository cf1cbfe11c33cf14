#include <atomic>

#include <gtest/gtest.h>

#include "square/many/bands.hpp"
#include "square/many/lower_bound.hpp"
#include "square/many/walls.hpp"
#include "square/naive.hpp"
#include "square/samples.hpp"
#include "tessera/error.hpp"

namespace tessera::test {
namespace {

using square::area_bound;

TEST(AnySquare, MeetsItsBoundOnRandomPieces) {
  Random random(1);
  for (const int count : {53, 56, 64, 72, 100, 110, 156, 400, 1000, 1056}) {
    const auto pieces = random_pieces(random, count);
    const Square found = any_smallest_square(pieces);
    EXPECT_EQ(fault_in(found, pieces), "") << count;
    EXPECT_TRUE(found.proven && found.complete) << count;
    // Only a square with no cell to spare can be ruled out for pieces of every shape.
    const bool is_exact_fit = area_bound(count) * area_bound(count) == 4 * count;
    EXPECT_LE(found.side, area_bound(count) + (is_exact_fit ? 1 : 0)) << count;
  }
}

TEST(AnySquare, HasTheCanonicalSideForFewPieces) {
  Random random(2);
  for (int round = 0; round < 60; ++round) {
    const auto pieces = random_pieces(random, random.between(1, 18), random.between(1, 19));
    const Square found = any_smallest_square(pieces);
    ASSERT_EQ(fault_in(found, pieces), "");
    ASSERT_EQ(found.side, smallest_square(pieces).side);
    ASSERT_TRUE(found.proven && found.complete);
  }
}

TEST(AnySquare, ProvesSquaresOfBlocksAndOfBars) {
  const Square blocks = any_smallest_square(std::vector<Tetromino>(970, 0xCC00));
  EXPECT_EQ(blocks.side, 64);  // 63 has the area, but holds only 31 x 31.
  EXPECT_TRUE(blocks.proven);
  const Square bars = any_smallest_square(std::vector<Tetromino>(950, 0xF000));
  EXPECT_EQ(bars.side, 64);  // 63 holds only 63 x 15.
  EXPECT_TRUE(bars.proven);
}

TEST(AnySquare, ProvesSquaresOfOneShapeThatCannotLineTheWalls) {
  for (const Tetromino shape : {0xE400, 0x88C0}) {
    const std::vector<Tetromino> pieces(1000, shape);
    const Square found = any_smallest_square(pieces);
    EXPECT_EQ(fault_in(found, pieces), "");
    EXPECT_GT(found.side, area_bound(1000));
    EXPECT_TRUE(found.proven);
  }
}

TEST(AnySquare, ACutShortSearchIsNotProven) {
  Random random(3);
  const std::atomic<bool> stop = true;
  const auto pieces = random_pieces(random, 1000);
  const Square found = any_smallest_square(pieces, {.stop = &stop});
  EXPECT_EQ(fault_in(found, pieces), "");
  EXPECT_EQ(found.lower_bound, 64);
  EXPECT_GT(found.side, 64);
  EXPECT_FALSE(found.proven || found.complete);
}

TEST(AnySquare, RefusesMoreThanTenThousandPieces) {
  EXPECT_THROW(any_smallest_square(std::vector<Tetromino>(10'001, 0xCC00)), InputError);
}

TEST(LowerBound, NeverExceedsTheTrueSideAndOftenBeatsTheArea) {
  Random random(4);
  int above_the_area = 0;
  for (int round = 0; round < 300; ++round) {
    const auto pieces = random_pieces(random, random.between(1, 9), random.between(1, 6));
    const int bound = lower_bound_of_side(square::Supply(square::shapes_of(pieces, 52)));
    ASSERT_LE(bound, smallest_square(pieces).side) << round;
    above_the_area += bound > area_bound(static_cast<int>(pieces.size())) ? 1 : 0;
  }
  EXPECT_GT(above_the_area, 20);
}

TEST(Walls, NeverWasteMoreThanAFullSquareDoes) {
  Random random(5);
  int close_calls = 0;
  for (int round = 0; round < 100; ++round) {
    const int side = random.between(4, 10);
    auto pieces = random_pieces(random, side * side / 4, random.between(1, 2));
    while (any_smallest_square(pieces).side > side) pieces.pop_back();
    const int empty = side * side - 4 * static_cast<int>(pieces.size());
    const int waste = waste_along_walls(square::Supply(square::shapes_of(pieces, 52)), side);
    ASSERT_LE(waste, empty) << round;
    close_calls += 3 * waste > 2 * empty ? 1 : 0;
  }
  EXPECT_GT(close_calls, 5);
}

TEST(Bands, PackEachShapeAlmostWithoutWaste) {
  for (int shape = 0; shape < square::shape_count; ++shape) {
    const std::vector<int> kinds(200, shape);
    const square::Floor floor = pack_in_bands(square::Supply(kinds), area_bound(200));
    const Square found = to_square(kinds, floor.placed(), floor.side(), 0);
    EXPECT_EQ(fault_in(found, std::vector<Tetromino>(200, square::shapes[shape].block)), "");
    EXPECT_LE(found.side, area_bound(200) + 2) << shape;
  }
}

}  // namespace
}  // namespace tessera::test
