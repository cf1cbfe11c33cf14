#include <limits>

#include <gtest/gtest.h>

#include "pack/counting/lean.hpp"
#include "pack/counting/tally.hpp"
#include "pack/counting/twins.hpp"
#include "pack/listing/listing.hpp"
#include "pack/model/condense.hpp"
#include "pack/naive.hpp"
#include "pack/search/cell_openings.hpp"
#include "pack/search/clusters/clusters.hpp"
#include "pack/search/memo/memo.hpp"
#include "pack/search/memo/rooms.hpp"
#include "pack/search/openings.hpp"
#include "support/rounds.hpp"

namespace tessera::pack {
namespace {

using test::Packing;

constexpr int square_seeds = 800;
constexpr int other_seeds = 300;
constexpr int seed_stride = test::slowed ? 7 : 1;
constexpr int max_steps = 10'000;
constexpr std::size_t max_solutions = 400;
constexpr double endless = std::numeric_limits<double>::infinity();
constexpr std::array all_sorts = {Symmetry::none, Symmetry::rotations, Symmetry::all};

struct Case {
  int seed;
  Puzzle puzzle;
  std::set<Packing> solutions;
  std::size_t total;  ///< With each way in which the colours of their pieces can lie.
};

const std::vector<Case>& cases() {
  static const std::vector<Case> all = [] {
    std::vector<Case> made;
    for (int seed = 0; seed < square_seeds + other_seeds; seed += seed_stride) {
      const Puzzle puzzle = test::puzzle_of_seed(seed, square_seeds);
      const auto solutions = test::naive_solutions(puzzle, max_steps);
      if (!solutions || solutions->size() > max_solutions) continue;
      const auto total = test::naive_coloured_classes(puzzle, *solutions, Symmetry::none).size();
      if (total <= max_solutions) made.push_back({seed, puzzle, *solutions, total});
    }
    return made;
  }();
  return all;
}

/// Whether the cases reach a path more than `least` times. Only all the seeds together need to.
testing::AssertionResult is_often(std::int64_t times, int least) {
  return testing::AssertionResult(seed_stride > 1 || times > least) << times << " times";
}

/// Counts with each search, instruction set and number of threads.
void expect_count(Plan plan, std::size_t expected) {
  for (const Method method : {Method::tree, Method::memo}) {
    for (Term& term : plan.terms) {
      term.method = method;
      term.memo_moves = endless;
    }
    for (const Isa isa : available_isas()) {
      for (const unsigned threads : {1, 3}) {
        Tally tally;
        run_count(plan, tally, {.isa = isa}, {.threads = threads});
        const Count found = result_of(plan, tally);
        ASSERT_TRUE(found.complete);
        ASSERT_EQ(found.solutions, std::to_string(expected)) << "method " << int(method);
      }
    }
  }
}

TEST(PackProperty, CountsAgreeWithTheNaiveSolver) {
  int merged_by_rotation = 0;
  int merged_by_reflection = 0;
  int told_apart_by_colours = 0;
  std::array<int, 6> merged_on_grid{};
  for (const auto& [seed, puzzle, solutions, total] : cases()) {
    SCOPED_TRACE(seed);
    std::vector<std::size_t> counts;
    for (const Symmetry symmetry : all_sorts) {
      counts.push_back(test::naive_coloured_classes(puzzle, solutions, symmetry).size());
      expect_count(plan_count(puzzle, symmetry, {}, {}).value(), counts.back());
    }
    merged_by_rotation += counts[1] < counts[0] ? 1 : 0;
    merged_by_reflection += counts[2] < counts[1] ? 1 : 0;
    told_apart_by_colours += total > solutions.size() ? 1 : 0;
    merged_on_grid[static_cast<int>(puzzle.grid)] += counts[2] < counts[0] ? 1 : 0;
  }
  EXPECT_TRUE(is_often(std::ranges::min(merged_on_grid), 2));
  EXPECT_TRUE(is_often(merged_by_rotation, 25));
  EXPECT_TRUE(is_often(merged_by_reflection, 25));
  EXPECT_TRUE(is_often(told_apart_by_colours, 5));
}

TEST(PackProperty, ListingsGiveEachClassOnceAndInOneOrder) {
  for (const auto& [seed, puzzle, solutions, total] : cases()) {
    SCOPED_TRACE(seed);
    const Symmetry symmetry = all_sorts[seed % all_sorts.size()];
    // With no opening effort, the scout goes first.
    const std::uint64_t opening_effort = seed % 2 == 0 ? 0 : Solving{}.opening_effort;
    const auto list = [&, &of = puzzle](Isa isa, const Control& control) {
      std::vector<Packing> found;
      const auto keep = [&](const Solution& solution) {
        found.push_back(test::packing_of(solution));
        return true;
      };
      const Listing listing = solve_with({isa, opening_effort}, of, keep, symmetry, control);
      EXPECT_TRUE(listing.complete);
      EXPECT_EQ(listing.solutions, found.size());
      return found;
    };
    const std::vector<Packing> listed = list(best_isa(), {});
    const std::set<Packing> unique(listed.begin(), listed.end());
    const std::set<Packing> classes = test::naive_classes(puzzle, solutions, symmetry);
    ASSERT_TRUE(std::includes(solutions.begin(), solutions.end(), unique.begin(), unique.end()));
    ASSERT_EQ(listed.size(), test::naive_coloured_classes(puzzle, solutions, symmetry).size());
    ASSERT_EQ(test::naive_classes(puzzle, unique, symmetry), classes);
    // With next to no memory, the walk takes one node at a time.
    ASSERT_EQ(list(Isa::portable, {.memory_bytes = 1, .threads = 2}), listed);
  }
}

TEST(PackProperty, AMemoWithNoRoomStillCountsExactly) {
  std::uint64_t evictions = 0;
  for (const auto& [seed, puzzle, solutions, total] : cases()) {
    const Plan plan = plan_count(puzzle, Symmetry::none, {}, {}).value();
    for (const Term& term : plan.terms) {
      const MemoCount found = count_by_memo(*term.cover, 1e9, {.memory_bytes = 2000, .threads = 2});
      ASSERT_EQ(found.solutions.decimal(), std::to_string(total)) << seed;
      evictions += found.evictions;
    }
  }
  EXPECT_TRUE(is_often(evictions, 1000));
}

TEST(PackProperty, ClustersAgreeWithTheNaiveSolver) {
  int counted = 0;
  for (const auto& [seed, puzzle, solutions, total] : cases()) {
    SCOPED_TRACE(seed);
    const Layout layout = lay_out(puzzle);
    if (!layout.areas_agree || !cluster_steps(layout.cover, 1e5, {})) continue;
    const Group group = symmetries(layout, Symmetry::all);
    const std::vector<Opening> orbits = row_orbits(layout, group, {});
    BigCount sum = count_by_clusters(layout.cover, orbits, endless, {}).solutions;
    ASSERT_EQ(sum.decimal(), std::to_string(total));
    for (const FixedSolutions& fixed : burnside_terms(layout, group, {})) {
      sum.add(count_by_clusters(fixed.cover, {}, endless, {}).solutions, fixed.mappings);
    }
    const auto classes = test::naive_coloured_classes(puzzle, solutions, Symmetry::all);
    ASSERT_EQ(sum.decimal(), std::to_string(classes.size() * group.size()));
    counted += total > 0 ? 1 : 0;
  }
  EXPECT_TRUE(is_often(counted, 50));
}

TEST(PackProperty, OpeningsOnCellsStandForEverySolution) {
  int with_several_rows = 0;
  for (const auto& [seed, puzzle, solutions, total] : cases()) {
    SCOPED_TRACE(seed);
    const auto layout = std::make_shared<Layout>(lay_out(puzzle));
    condense(*layout, {});
    const Group group = symmetries(*layout, Symmetry::all);
    if (total == 0 || layout->cover.cells == 0 || group.size() < 2) continue;
    for (const std::vector<Opening>& openings : cell_openings(*layout, group, 20, {})) {
      Plan plan{.terms = {}, .jobs = 1};
      plan.terms.push_back({{layout, &layout->cover}, Tree(layout->cover, openings), BigCount(1)});
      Tally tally;
      run_count(plan, tally, {}, {});
      ASSERT_EQ(tally.sum.decimal(), std::to_string(total));
      with_several_rows += openings[0].more.empty() ? 0 : 1;
    }
  }
  EXPECT_TRUE(is_often(with_several_rows, 25));
}

TEST(PackProperty, PooledTwinsAndSortedRoomsKeepTheCount) {
  int pooled = 0;
  int with_rooms = 0;
  for (const auto& [seed, puzzle, solutions, total] : cases()) {
    Layout layout = lay_out(puzzle);
    if (!layout.areas_agree) continue;
    with_rooms += total > 0 && has_rooms(layout.cover, {}) ? 1 : 0;
    const Pooling pooling =
        pool_twins(layout.cover).value_or(Pooling{layout.cover.kinds, BigCount(1)});
    pooled += total > 0 && pooling.kinds != layout.cover.kinds ? 1 : 0;
    layout.cover.kinds = pooling.kinds;
    ASSERT_EQ(count_by_memo(layout.cover, endless, {}).solutions.times(pooling.namings),
              BigCount(total))
        << seed;
  }
  EXPECT_TRUE(is_often(pooled, 3));
  EXPECT_TRUE(is_often(with_rooms, 3));
}

/// Returns whether it killed any.
bool expect_condensing_kills_no_row_of_a_solution(Layout layout,
                                                  const std::set<Packing>& solutions) {
  condense(layout, {});
  const std::shared_ptr<const Cover> condensed = layout.cover.condensed;
  bool killed = false;
  for (Row row = 0; condensed && row < layout.first_row[layout.hole_kind()]; ++row) {
    if (condensed->kind_of(row) == layout.cover.kind_of(row)) continue;
    const Packing start = test::packing_of(solution_of(layout, {&row, 1}));
    for (const Packing& solution : solutions) EXPECT_FALSE(std::ranges::includes(solution, start));
    killed = true;
  }
  return killed;
}

TEST(PackProperty, CoversThatAreCutDownKeepTheirSolutions) {
  int with_dead_rows = 0;
  int lean = 0;
  for (const auto& [seed, puzzle, solutions, total] : cases()) {
    SCOPED_TRACE(seed);
    const auto layout = std::make_shared<Layout>(lay_out(puzzle));
    const bool killed = expect_condensing_kills_no_row_of_a_solution(*layout, solutions);
    with_dead_rows += killed && total > 0 ? 1 : 0;
    if (!layout->areas_agree) continue;
    std::optional<Term> term =
        lean_term({layout, symmetries(*layout, Symmetry::all)}, best_isa(), {});
    if (!term) continue;
    Tally tally;
    run_count({.terms = {std::move(*term)}, .jobs = 1}, tally, {}, {});
    ASSERT_EQ(tally.sum.decimal(), std::to_string(total));
    lean += total > 0 ? 1 : 0;
  }
  EXPECT_TRUE(is_often(with_dead_rows, 2));
  EXPECT_TRUE(is_often(lean, 20));
}

TEST(PackProperty, ExactCoversAgreeWithTryingEverySubset) {
  for (int seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const ExactCover problem = test::random_exact_cover(random);
    const std::set<std::vector<int>> expected = test::naive_covers(problem);
    expect_count(plan_count(problem, {}, {}).value(), expected.size());
    std::multiset<std::vector<int>> listed;
    solve(problem, [&](const std::vector<int>& options) { return listed.insert(options), true; });
    ASSERT_EQ(listed, std::multiset(expected.begin(), expected.end()));
  }
}

}  // namespace
}  // namespace tessera::pack
