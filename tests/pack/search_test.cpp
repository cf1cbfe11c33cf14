#include <algorithm>

#include <gtest/gtest.h>

#include "pack/counting/tally.hpp"
#include "pack/listing/listing.hpp"
#include "pack/model/layout.hpp"
#include "pack/naive.hpp"
#include "pack/puzzles.hpp"
#include "pack/search/memo/memo.hpp"
#include "tessera/long_count.hpp"

namespace tessera::pack {
namespace {

using test::boxed;
using test::example;
using test::solutions_of;

Plan plan_of(const Puzzle& puzzle, Symmetry symmetry = Symmetry::none, Isa isa = best_isa()) {
  return plan_count(puzzle, symmetry, {.recorded = true, .isa = isa}, {}).value();
}

TEST(Walker, AWalkCutAnywhereGoesOnFromItsPosition) {
  // Solutions lie at many depths here, and so are carried down among unfinished nodes.
  const Layout layout = lay_out(boxed("3x4", "trominoes", "'any'", false));
  const Tree tree(layout.cover);
  const auto walk = [&](std::size_t memory_bytes, bool restart) {
    std::vector<std::vector<Row>> found;
    Walker walker(tree, best_isa(), memory_bytes);
    walker.start({});
    for (int turn = 1; !walker.finished(); ++turn) {
      const int solutions = walker.advance();
      for (int i = 0; i < solutions; ++i) found.push_back(tree.rows_of(walker.path_of(i)));
      if (restart && turn % 17 == 0 && !walker.finished()) walker.start({walker.position(), {}});
    }
    return found;
  };
  const auto whole = walk(1 << 30, false);
  EXPECT_EQ(
      whole.size(),
      test::naive_solutions(boxed("3x4", "trominoes", "'any'", false), 1'000'000).value().size());
  EXPECT_EQ(walk(1, true), whole);
  EXPECT_EQ(walk(20'000, true), whole);
}

TEST(Plan, IsTheSameOnEveryInstructionSet) {
  const Plan best = plan_of(example("kanoodle"));
  EXPECT_GT(best.jobs, 10U);
  EXPECT_EQ(plan_of(example("kanoodle"), Symmetry::none, Isa::portable).split_hash,
            best.split_hash);
}

TEST(Plan, ChoosesTheMemoForTilingsAndTheTreeForSets) {
  EXPECT_EQ(plan_of(example("any-tetrominoes-8x8")).terms[0].method, Method::memo);
  EXPECT_EQ(plan_of(example("pentominoes-6x10")).terms[0].method, Method::tree);
}

TEST(Tally, ShardsAddUpWhicheverSearchCountsThem) {
  for (const Puzzle& puzzle : {example("pentominoes-6x10"), boxed("6x6", "tetrominoes", "'any'"),
                               example("any-pentominoes-6x10")}) {
    const Plan plan = plan_of(puzzle, Symmetry::all);
    Tally all;
    for (int number = 1; number <= 3; ++number) {
      Tally tally;
      run_count(plan, tally, {.shard = {number, 3}}, {.threads = 2});
      EXPECT_TRUE(tally.is_finished(plan));
      all.sum.add(tally.sum);
    }
    EXPECT_EQ(result_of(plan, all).solutions, count(puzzle, Symmetry::all).solutions);
  }
}

TEST(Tally, ACountGoesOnFromAnyTallyOnAnyThreads) {
  const Plan plan = plan_of(example("pentominoes-6x10"));
  Tally tally;
  int paths = 0;
  for (unsigned turn = 0; !tally.is_finished(plan); ++turn) {
    std::atomic<bool> stop = false;
    Tally crashed = tally;
    int changes = 0;
    const auto keep_early = [&](const Tally& reached) {
      if (!stop) tally = reached;
      stop = ++changes >= 12;
    };
    run_count(plan, crashed, {.on_change = keep_early}, {.stop = &stop, .threads = 1 + turn % 3});
    if (!stop) tally = crashed;
    ASSERT_TRUE(tally.fits(plan));
    for (const auto& [job, path] : tally.running) paths += path.empty() ? 0 : 1;
  }
  EXPECT_EQ(tally.sum.decimal(), "9356");
  EXPECT_GT(paths, 0);
}

TEST(Memo, EvictsWhenFullAndGivesTheSameCount) {
  const Layout layout = lay_out(boxed("6x6", "tetrominoes", "'any'"));
  const MemoCount roomy = count_by_memo(layout.cover, 1e9, {});
  const MemoCount cramped = count_by_memo(layout.cover, 1e9, {.memory_bytes = 40'000});
  EXPECT_EQ(roomy.evictions, 0U);
  EXPECT_GT(cramped.evictions, 0U);
  EXPECT_EQ(cramped.solutions, roomy.solutions);
}

TEST(Memo, AgreesWithTheTreeWhenItsWindowIsSeveralWords) {
  Puzzle puzzle = boxed("12x12", "dominoes", "2", false);
  puzzle.pieces.push_back({"rod", {{0, 0}, {11, 0}}, Turn::rotate, 1, 1});
  const Layout layout = lay_out(puzzle);
  Plan plan = plan_count(puzzle, Symmetry::none, {.split_version = 1}, {}).value();
  plan.terms[0].method = Method::tree;
  Tally tally;
  run_count(plan, tally, {}, {});
  EXPECT_EQ(count_by_memo(layout.cover, 1e9, {.threads = 2}).solutions, tally.sum);
}

TEST(Listing, HasOneOrderOnAnyThreads) {
  const Puzzle puzzle = example("pentominoes-6x10");
  const std::vector<Solution> alone = solutions_of(puzzle, Symmetry::all);
  EXPECT_EQ(alone.size(), 2339U);
  EXPECT_TRUE(solutions_of(puzzle, Symmetry::all, {.threads = 3}) == alone);
}

TEST(Listing, KeepsItsOrderWhenJobsOverflowWithSolutions) {
  const Layout layout = lay_out(example("any-dominoes-8x8"));
  const Tree tree(layout.cover);
  for (const unsigned threads : {1, 3}) {
    Path last;
    std::size_t taken = 0;
    bool ascending = true;
    const auto take = [&](const Path& path) {
      ascending &= last < path;
      last = path;
      return ++taken < 400'000;
    };
    EXPECT_EQ(list_paths(tree, take, nullptr, {}, {.threads = threads}).solutions, 400'000U);
    EXPECT_TRUE(ascending);
    static const Path first_run = last;
    EXPECT_EQ(last, first_run);
  }
}

TEST(Listing, FindsAFirstSolutionOfLargePuzzles) {
  for (const Puzzle& puzzle :
       {example("hexominoes-15x15"), boxed("64x64", "dominoes", "'any'"),
        boxed("16x16x16", "dominoes", "'any'"), boxed("28x30", "tetrominoes", "42")}) {
    const std::vector<Solution> found = solutions_of(puzzle, Symmetry::none, {}, 1);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(test::fault_in(puzzle, found[0]), "");
  }
}

TEST(Control, AStoppedSearchSaysThatItIsIncomplete) {
  for (const char* name : {"one-sided-pentominoes-9x10", "any-tetrominoes-8x8"}) {
    std::atomic<bool> stop = false;
    const auto stop_soon = [&](const Progress& progress) {
      stop = stop || progress.nodes > 100'000;
    };
    const Control control{.stop = &stop, .threads = 2, .on_progress = stop_soon};
    const auto take_all = [](const Solution&) { return true; };
    EXPECT_FALSE(solve(example(name), take_all, Symmetry::none, control).complete);
    EXPECT_FALSE(count(example(name), Symmetry::none, control).complete);
  }
}

TEST(Control, ProgressRisesToOne) {
  std::vector<double> fractions;
  const auto note = [&](const Progress& progress) {
    fractions.push_back(progress.fraction.value());
  };
  count(example("pentominoes-6x10"), Symmetry::none, {.on_progress = note});
  EXPECT_TRUE(std::is_sorted(fractions.begin(), fractions.end()));
  EXPECT_LT(fractions.front(), 0.5);
  EXPECT_EQ(fractions.back(), 1);
}

TEST(Estimate, ItsIntervalHoldsThePublishedCount) {
  const Estimate found = estimate_count(example("pentominoes-5x12"), Symmetry::all).value();
  EXPECT_LT(found.solutions.low, 1010);
  EXPECT_GT(found.solutions.high, 1010);
  EXPECT_LT(found.solutions.high, 2 * found.solutions.low);
  EXPECT_GT(found.seconds.value().mean, 0);
}

}  // namespace
}  // namespace tessera::pack
