#include <set>

#include <gtest/gtest.h>

#include "square/colouring.hpp"
#include "square/naive.hpp"
#include "square/residues.hpp"
#include "square/samples.hpp"
#include "square/search.hpp"
#include "square/weights.hpp"

// Each rule is tried on states that are known to have a packing, and must keep them; and on one
// that has none, which shows that it can refute at all.

namespace tessera::test {
namespace {

using namespace square;
using Board = SmallBoard;

/// Pieces dropped at random on a board, which is then cut down to them and `spare` more cells.
struct PackedState {
  PackedState(Random& random, int spare, int side = 7) {
    const auto kinds = shapes_of(random_pieces(random, 60, random.between(1, 19)), 60);
    Board open = Board::square(side);
    for (const int shape : kinds) {
      const int position = Board::size * random.below(side) + random.below(side);
      if (!positions_of(shape, open).has(position)) continue;
      covered |= cells_of<Board>(shape, position);
      open = open.without(covered);
      supply.give(shape);
    }
    std::vector<int> rest;
    open.for_each([&](int cell) { rest.push_back(cell); });
    random.shuffle(rest);
    free = covered;
    for (int i = 0; i < spare && i < std::ssize(rest); ++i) free |= Board::only(rest[i]);
  }

  [[nodiscard]] int spare() const { return free.count() - covered.count(); }

  Board covered{};
  Board free{};
  Supply supply;
};

std::vector<Cell> cells_in(const Board& board) {
  std::vector<Cell> cells;
  board.for_each([&](int cell) { cells.push_back({cell / Board::size, cell % Board::size}); });
  return cells;
}

Supply supply_of(const std::vector<Tetromino>& pieces) {
  return Supply(shapes_of(pieces, 52));
}

const AllowedMoves<Board> anywhere;

TEST(Coverage, KeepsEveryCellOfAPacking) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    const PackedState state(random, random.below(8));
    const Board kept = coverable(state.free, state.supply, anywhere.positions());
    ASSERT_TRUE(state.covered.without(kept).empty()) << round;
    ASSERT_TRUE(kept.without(state.free).empty()) << round;
  }
}

TEST(Coverage, DropsTheCornersThatAnSCannotReach) {
  const Board kept = coverable(Board::square(4), supply_of({0x6C00}), anywhere.positions());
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
    const Weights weights = weigh_cells(state.free, state.supply, anywhere.positions());
    ASSERT_GE(weights.spare(state.free, state.supply), 0) << round;
    ASSERT_GE(weights.spare(state.covered, state.supply), 0) << round;
  }
}

TEST(Weights, RefuteWhatNoColouringDoes) {
  const Board free = Board::square(10);
  const Supply supply = supply_of(std::vector<Tetromino>(22, 0x88C0));
  EXPECT_GE(colouring_bounds(cells_in(free), supply).front().spare, 0);
  EXPECT_LT(weigh_cells(free, supply, anywhere.positions()).spare(free, supply), 0);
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

/// How many sectors' searches find a packing.
int sectors_that_succeed(const PackedState& state, const Terms& terms) {
  std::vector<Cell> ring = cells_in(state.free);
  sort_into_ring(ring);
  const Control control;
  int found = 0;
  for (int start = 0; start < sector_count; ++start) {
    Search<Board> search(state.supply, anywhere, control, 1 << 20, best_isa(), 0);
    const Ration<Board> ration(ring, terms, start);
    found += search.run({state.free, state.supply}, {.node_budget = 1 << 30, .ration = &ration})
                         .verdict == Verdict::yes
                 ? 1
                 : 0;
  }
  return found;
}

TEST(Rationing, MissesNoPackingAtAnyPricesAndAllowances) {
  Random random(5);
  int refused = 0;
  for (int round = 0; round < 500; ++round) {
    const PackedState state(random, random.below(10));
    Terms terms;
    terms.total_cost = hole_price * state.spare();
    state.supply.for_each([&](int shape) {
      terms.prices[shape] = round % 2 == 0 ? 0 : random.between(0, hole_price);
      terms.total_cost += 4 * terms.prices[shape] * state.supply.count(shape);
    });
    for (int left = terms.total_cost + 1; left > 0;) {
      const int part = std::min(left, hole_price);
      terms.allowances[random.below(sector_count)] += part;
      left -= part;
    }
    ASSERT_TRUE(terms.is_exhaustive());
    const int found = sectors_that_succeed(state, terms);
    ASSERT_GT(found, 0) << round;
    refused += sector_count - found;
  }
  EXPECT_GT(refused, 500);
}

TEST(Slices, TogetherMissNoPackingAndEachLeavesWorkToTheOthers) {
  Random random(6);
  const Control control;
  std::uint64_t whole_nodes = 0;
  std::uint64_t slice_nodes = 0;
  for (int round = 0; round < 40; ++round) {
    const Question<Board> question{Board::square(8), supply_of(random_pieces(random, 15, 5))};
    const auto run = [&](unsigned slice, unsigned slices, std::uint64_t& nodes) {
      Search<Board> search(question.supply, anywhere, control, 1 << 24, best_isa(), slice);
      const Answer answer =
          search.run(question, {.node_budget = 1 << 30, .slice = slice, .slices = slices});
      if (answer.verdict == Verdict::no && slice == 0) nodes += answer.nodes;
      return answer.verdict == Verdict::yes;
    };
    std::uint64_t nodes = 0;
    const bool fits = run(0, 1, whole_nodes);
    ASSERT_EQ(run(0, 2, nodes) || run(1, 2, nodes), fits) << round;
    slice_nodes += fits ? 0 : nodes;
  }
  EXPECT_LT(slice_nodes, whole_nodes);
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
    Search<Board> search(question.supply, anywhere, control, 1 << 20, best_isa(), 0);
    const bool fits = naive_fit(rows, pieces).has_value();
    ASSERT_EQ(search.run(question, {.node_budget = 1 << 30}).verdict,
              fits ? Verdict::yes : Verdict::no)
        << round;
    packable += fits ? 1 : 0;
  }
  EXPECT_GT(packable, 50);
  EXPECT_LT(packable, 350);
}

TEST(Memo, HoldsExactlyWhatWasAddedThoughHashesCollide) {
  Memo<Board> memo(1 << 20);
  const auto key = [](int number) { return Memo<Board>::key_of(Board::square(5), number, 0); };
  const auto weak_hash = [&](int number) { return Memo<Board>::hash_of(key(number / 8)); };
  for (int number = 0; number < 2000; number += 2) memo.add(key(number), weak_hash(number));
  for (int number = 0; number < 2000; ++number) {
    ASSERT_EQ(memo.contains(key(number), weak_hash(number)), number % 2 == 0) << number;
  }
  memo.clear();
  EXPECT_FALSE(memo.contains(key(0), weak_hash(0)));
}

}  // namespace
}  // namespace tessera::test
