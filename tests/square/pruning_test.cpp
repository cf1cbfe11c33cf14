#include <set>

#include <gtest/gtest.h>

#include "square/colouring.hpp"
#include "square/naive.hpp"
#include "square/residues.hpp"
#include "square/search.hpp"
#include "square/states.hpp"
#include "square/weights.hpp"

// Each rule is tried on states that are known to have a packing, and must keep them; and on one
// that has none, which shows that it can refute at all.

namespace tessera::test {
namespace {

using namespace states;

std::vector<Cell> cells_in(const Board& board) {
  std::vector<Cell> cells;
  board.for_each([&](int cell) { cells.push_back({cell / Board::size, cell % Board::size}); });
  return cells;
}

TEST(Coverage, KeepsEveryCellOfAPacking) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    const PackedState state(random, random.below(8));
    const Board kept = coverable<true>(state.free, state.supply.present(), anywhere.positions());
    ASSERT_TRUE(state.covered.without(kept).empty()) << round;
    ASSERT_TRUE(kept.without(state.free).empty()) << round;
  }
}

TEST(Coverage, DropsTheCornersThatAnSCannotReach) {
  const Board kept =
      coverable(Board::square(4), supply_of({0x6C00}).present(), anywhere.positions());
  EXPECT_EQ(cells_in(Board::square(4).without(kept)), (std::vector<Cell>{{0, 0}, {3, 3}}));
}

TEST(Covers, AreThePositionsThatFit) {
  Random random(2);
  for (int round = 0; round < 10; ++round) {
    const Board free = PackedState(random, 150, 16).free;
    const Surroundings<Board> around(free);
    std::set<std::pair<int, int>> looked_up;
    std::set<std::pair<int, int>> shifted;
    free.for_each([&](int cell) {
      around.ways_to_cover(cell).for_each([&](int way) { looked_up.emplace(cell, way); });
    });
    for (int way = 0; way < way_count; ++way) {
      positions_of(way / 4, free).for_each([&](int position) {
        shifted.emplace(position + offsets<Board>[way / 4][way % 4], way);
      });
    }
    ASSERT_EQ(looked_up, shifted);
  }
}

TEST(Residues, AllowEveryPackingAndItsHole) {
  Random random(3);
  for (int round = 0; round < 500; ++round) {
    const PackedState state(random, random.below(3));
    Board holes;
    ASSERT_TRUE(residues_allow(state.free, state.supply, state.spare(), holes)) << round;
    ASSERT_TRUE(state.free.without(state.covered).without(holes).empty()) << round;
  }
}

TEST(Residues, RefuteAnOddNumberOfTsOnAFullBoard) {
  Board holes;
  EXPECT_FALSE(
      residues_allow(Board::square(4), supply_of({0xE400, 0xF000, 0xF000, 0xF000}), 0, holes));
}

TEST(Weights, AllowEveryPackingWithOrWithoutItsHoles) {
  Random random(8);
  for (int round = 0; round < 100; ++round) {
    const PackedState state(random, random.below(4));
    if (state.supply.pieces() == 0) continue;
    const Weights weights = tightest_weights(state.question(), anywhere);
    ASSERT_GE(weights.spare, 0) << round;
    ASSERT_GE(weigh<Board>({state.covered, state.supply}, anywhere, weights.of_cell).spare, 0)
        << round;
  }
}

TEST(Weights, RefuteWhatNoColouringDoes) {
  const Board free = Board::square(10);
  const Supply supply = supply_of(std::vector<Tetromino>(22, 0x88C0));
  EXPECT_GE(colouring_bounds(cells_in(free), supply).front().spare, 0);
  EXPECT_LT(tightest_weights<Board>({free, supply}, anywhere).spare, 0);
}

TEST(Colourings, AllowEveryPacking) {
  Random random(4);
  for (int round = 0; round < 300; ++round) {
    const PackedState state(random, random.below(3));
    ASSERT_GE(colouring_bounds(cells_in(state.free), state.supply).front().spare, 0) << round;
  }
}

TEST(Colourings, RefuteFiveBlocksOnFiveByFive) {
  const Supply five = supply_of(std::vector<Tetromino>(5, 0xCC00));
  EXPECT_LT(colouring_bounds(cells_in(Board::square(5)), five).front().spare, 0);
}

TEST(Search, AgreesWithPlainBacktrackingOnRaggedBoards) {
  Random random(7);
  const Control control;
  int packable = 0;
  for (int round = 0; round < 400; ++round) {
    const auto pieces = random_pieces(random, random.between(4, 7), random.between(1, 19));
    Question<Board> question{Board::square(6), supply_of(pieces)};
    Rows rows = empty_rows(6);
    for (int blocked = random.below(10); blocked > 0; --blocked) {
      const int cell = random.below(36);
      rows[cell / 6][cell % 6] = '#';
      question.free = question.free.without(Board::only(cell / 6 * Board::size + cell % 6));
    }
    Search<Board> search(question.supply, anywhere, control, 1 << 20, best_isa());
    const bool fits = naive_fit(rows, pieces).has_value();
    ASSERT_EQ(search.run(question, 1 << 30).verdict, fits ? Verdict::yes : Verdict::no) << round;
    packable += fits ? 1 : 0;
  }
  EXPECT_GT(packable, 50);
  EXPECT_LT(packable, 350);
}

TEST(Memo, HoldsExactlyWhatWasAddedThoughHashesCollide) {
  Memo<Board> memo(1 << 20);
  const auto key = [](int number) { return Memo<Board>::key_of(Board::square(5), number); };
  const auto weak_hash = [&](int number) {
    return Memo<Board>::hash_of(Board::square(5), number / 8);
  };
  for (int number = 0; number < 2000; number += 2) memo.add(key(number), weak_hash(number));
  for (int number = 0; number < 2000; ++number) {
    ASSERT_EQ(memo.contains(key(number), weak_hash(number)), number % 2 == 0) << number;
  }
  memo.clear();
  EXPECT_FALSE(memo.contains(key(0), weak_hash(0)));
}

}  // namespace
}  // namespace tessera::test
