#include <algorithm>
#include <atomic>
#include <cmath>
#include <set>
#include <utility>

#include <gtest/gtest.h>

#include "square/oracle.hpp"
#include "square/states.hpp"
#include "square/sweep/merger.hpp"

namespace tessera::test {
namespace {

using namespace states;
using Moves = std::set<std::pair<int, int>>;

const Control unbounded;

Task<Board> task_of(const Question<Board>& question, const Control& control = unbounded) {
  return {question, anywhere, tightest_weights(question, anywhere), control};
}

/// A state with a packing and at least one piece.
PackedState packed_state(Random& random, int most_spare, int side = 7) {
  while (true) {
    PackedState state(random, random.between(0, most_spare), side);
    if (state.supply.pieces() > 0) return state;
  }
}

Prices random_prices(Random& random) {
  const int most = random.below(3) * 50;
  Prices prices;
  for (double& price : prices) price = random.between(0, most) / 100.0;
  return prices;
}

Shifts random_shifts(Random& random) {
  const int most = random.below(3) * 15;
  Shifts shifts;
  for (double& shift : shifts) shift = random.between(-most, most) / 100.0;
  return shifts;
}

bool is_packing(const std::vector<Move>& moves, Question<Board> rest) {
  for (const Move& move : moves) {
    const Board cells = cells_of<Board>(move.shape, move.position);
    if (rest.supply.count(move.shape) == 0 || (cells & rest.free).count() != 4) return false;
    rest.supply.take(move.shape);
    rest.free = rest.free.without(cells);
  }
  return rest.supply.pieces() == 0;
}

/// The moves after which the plain search finds a packing.
Moves moves_of_packings(const Question<Board>& question) {
  Search<Board> search(question.supply, anywhere, unbounded, 1 << 20, best_isa());
  Moves moves;
  question.supply.for_each([&](int shape) {
    positions_of(shape, question.free).for_each([&](int position) {
      Question<Board> rest{question.free.without(cells_of<Board>(shape, position)),
                           question.supply};
      rest.supply.take(shape);
      if (search.run(rest, 1 << 30).verdict == Verdict::yes) moves.emplace(shape, position);
    });
  });
  return moves;
}

Moves moves_in(const MoveSet<Board>& set, const Question<Board>& question) {
  Moves moves;
  question.supply.for_each([&](int shape) {
    (set[shape] & positions_of(shape, question.free)).for_each([&](int position) {
      moves.emplace(shape, position);
    });
  });
  return moves;
}

TEST(Tariff, ChargesAPackingItsTotalOrALittleLess) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const Question<Board> question = packed_state(random, 100, round % 2 == 0 ? 7 : 14).question();
    const Tariff<Board> tariff(question, anywhere, task_of(question).weights,
                               random_prices(random));
    Search<Board> search(question.supply, anywhere, unbounded, 1 << 20, best_isa());
    Board holes = question.free;
    int rationed = 0;
    int weighed = 0;
    const auto pay = [&](Fee fee, int cells) {
      rationed += cells * fee.rationed;
      weighed += cells * fee.weighed;
    };
    const Answer answer = search.run(question, 5000);
    if (answer.verdict == Verdict::unknown) continue;
    for (const Move& move : answer.packing) {
      pay(tariff.of_move(move), 4);
      holes = holes.without(cells_of<Board>(move.shape, move.position));
    }
    holes.for_each([&](int cell) { pay(tariff.of_hole(cell), 1); });
    for (const int rest : {tariff.rationed().total - rationed, tariff.weighed().total - weighed}) {
      ASSERT_GE(rest, 0) << round;
      ASSERT_LE(rest, question.free.count()) << round;
    }
  }
}

TEST(Rationing, MissesNoPackingAtAnyPricesAndAllowances) {
  Random random(2);
  Exhaust<Board> exhaust(best_isa(), 64);
  int refused = 0;
  for (int round = 0; round < 200; ++round) {
    const Task<Board> task = task_of(packed_state(random, 9).question());
    const auto routes = ring_routes(task.question.free);
    const Course<Board> course(task, random_prices(random), routes);
    const Shifts shifts = random_shifts(random);
    int found = 0;
    for (int start = 0; start < stage_count; ++start) {
      const Purse purse = ration(course.tariff, shifts, start);
      if (purse.overdrawn()) continue;
      const Answer answer = exhaust.run(
          course, course.start(start, purse), [](std::uint64_t) { return true; }, nullptr);
      ASSERT_TRUE(answer.verdict == Verdict::no || is_packing(answer.packing, task.question));
      ++(answer.verdict == Verdict::yes ? found : refused);
    }
    ASSERT_GT(found, 0) << round;
  }
  EXPECT_GT(refused, 200);
}

TEST(Survey, FindsJustTheMovesOfAllPackingsOnAnyNumberOfThreads) {
  Random random(3);
  for (int round = 0; round < 60; ++round) {
    const Control control{.threads = 1U + round % 3};
    const Task<Board> task = task_of(packed_state(random, 12).question());
    const auto routes = ring_routes(task.question.free);
    const Course<Board> course(task, random_prices(random), routes);
    const Moves expected = moves_of_packings(task.question);
    for (const Isa isa : available_isas()) {
      Crew<Board> crew(control, {.isa = isa, .widest_level = 4}, [](std::uint64_t) {});
      MoveSet<Board> used{};
      ASSERT_EQ(crew.exhaust(course, random_shifts(random), 1 << 30, &used).verdict, Verdict::yes);
      ASSERT_EQ(moves_in(used, task.question), expected) << round;
    }
  }
}

const Question<Board> crowded{
    Board::square(6), supply_of({0xE400, 0x4E00, 0x8C80, 0x88C0, 0x88C0, 0xE200, 0xCC00, 0xC600})};

TEST(Survey, ForbidsTheOtherMovesOnlyIfItIsWorthIt) {
  Oracle<Board> oracle(crowded.supply, unbounded, {});
  EXPECT_FALSE(oracle.survey(crowded, 10));
  EXPECT_EQ(moves_in(oracle.allowed().positions(), crowded),
            moves_in(anywhere.positions(), crowded));
  EXPECT_TRUE(oracle.survey(crowded, 1 << 30));
  EXPECT_EQ(moves_in(oracle.allowed().positions(), crowded), moves_of_packings(crowded));
}

TEST(Sweeps, ProveNothingOnceStoppedOrOverBudget) {
  std::atomic<bool> stop = false;
  const Control control{.stop = &stop};
  const Task<Board> task = task_of(crowded, control);
  Crew<Board> crew(control, {}, [](std::uint64_t) {});
  Planner<Board> planner;
  planner.begin(task);
  EXPECT_EQ(crew.exhaust(planner.course(), {}, 5).verdict, Verdict::unknown);
  EXPECT_EQ(crew.exhaust(planner.course(), {}, 1 << 30).verdict, Verdict::yes);

  stop = true;
  const std::uint64_t before = crew.nodes();
  EXPECT_EQ(crew.exhaust(planner.course(), {}, 1 << 30).verdict, Verdict::unknown);
  EXPECT_FALSE(Beam<Board>().find(task, 1000, crew.stepper()));
  EXPECT_EQ(planner.rehearse(1000, crew.stepper()), HUGE_VAL);
  EXPECT_LT(crew.nodes() - before, 100);
}

TEST(Merger, MakesTwinsOneStateThatMaySpendWhatEitherCould) {
  const auto state = [](int side, std::int16_t first, std::int16_t second) {
    State<Board> made{{}, Board::square(side), Purse({first, second})};
    made.pieces = 1;
    return made;
  };
  Merger<Board> merger;
  merger.expect(1);
  std::vector<State<Board>> kept;
  EXPECT_EQ(merger.add(state(3, 0, -1), 7, kept), 0);
  EXPECT_EQ(merger.add(state(4, 0, -1), 7, kept), 1);
  EXPECT_EQ(merger.add(state(4, -1, 0), 7, kept), 1);
  EXPECT_TRUE(kept[0].purse.overdrawn());
  EXPECT_FALSE(kept[1].purse.overdrawn());
}

TEST(Beam, FindsTruePackings) {
  Random random(4);
  Stepper<Board> stepper(best_isa());
  Beam<Board> beam;
  int found = 0;
  for (int round = 0; round < 60; ++round) {
    const Task<Board> task = task_of(packed_state(random, 9, 10).question());
    const auto packing = beam.find(task, 8, stepper);
    if (!packing) continue;
    ASSERT_TRUE(is_packing(*packing, task.question)) << round;
    ++found;
  }
  EXPECT_GT(found, 40);
}

TEST(Planner, ShrinksTheSearchAndEstimatesIt) {
  std::vector<Tetromino> pieces(5, 0xCC00);
  pieces.insert(pieces.end(), 7, 0x4C40);
  pieces.insert(pieces.end(), 4, 0x6C00);
  pieces.insert(pieces.end(), 3, 0xE200);
  const Task<Board> task = task_of({Board::square(9), supply_of(pieces)});
  ASSERT_GE(task.weights.spare, 0);
  Crew<Board> crew(unbounded, {}, [](std::uint64_t) {});
  Planner<Board> planner;
  planner.begin(task);
  const auto nodes_of_search = [&] {
    const std::uint64_t before = crew.nodes();
    MoveSet<Board> used{};
    crew.exhaust(planner.course(), planner.shifts(), 1 << 30, &used);
    return static_cast<double>(crew.nodes() - before);
  };
  const double untaught = nodes_of_search();
  double estimate = 0;
  for (int lesson = 0; lesson < 10; ++lesson) estimate = planner.rehearse(200, crew.stepper());
  const double taught = nodes_of_search();
  EXPECT_LT(taught, untaught);
  EXPECT_LT(std::abs(std::log(estimate / taught)), std::log(3));
}

}  // namespace
}  // namespace tessera::test
