#include <gtest/gtest.h>

#include "pack/counting/tally.hpp"
#include "pack/listing/listing.hpp"
#include "pack/naive.hpp"
#include "pack/search/memo/memo.hpp"

namespace tessera::pack {
namespace {

using test::Packing;

constexpr int seeds = 800;
constexpr int max_steps = 10'000;
constexpr std::size_t max_solutions = 400;
constexpr std::array all_sorts = {Symmetry::none, Symmetry::rotations, Symmetry::all};

struct Case {
  int seed;
  Puzzle puzzle;
  std::set<Packing> solutions;
};

const std::vector<Case>& cases() {
  static const std::vector<Case> all = [] {
    std::vector<Case> made;
    for (int seed = 0; seed < seeds; ++seed) {
      Random random(seed);
      const Puzzle puzzle = test::random_puzzle(random);
      const auto solutions = test::naive_solutions(puzzle, max_steps);
      if (solutions && solutions->size() <= max_solutions)
        made.push_back({seed, puzzle, *solutions});
    }
    return made;
  }();
  return all;
}

/// Counts with each search, instruction set and number of threads.
void expect_count(Plan plan, std::size_t expected) {
  for (const Method method : {Method::tree, Method::memo}) {
    for (Term& term : plan.terms) term.method = method;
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
  for (const auto& [seed, puzzle, solutions] : cases()) {
    SCOPED_TRACE(seed);
    std::vector<std::size_t> counts;
    for (const Symmetry symmetry : all_sorts) {
      counts.push_back(test::naive_classes(puzzle, solutions, symmetry).size());
      expect_count(plan_count(puzzle, symmetry, best_isa(), {}).value(), counts.back());
    }
    merged_by_rotation += counts[1] < counts[0] ? 1 : 0;
    merged_by_reflection += counts[2] < counts[1] ? 1 : 0;
  }
  EXPECT_GT(merged_by_rotation, 25);
  EXPECT_GT(merged_by_reflection, 25);
}

TEST(PackProperty, ListingsGiveEachClassOnceAndInOneOrder) {
  for (const auto& [seed, puzzle, solutions] : cases()) {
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
    ASSERT_EQ(listed.size(), classes.size());
    ASSERT_EQ(test::naive_classes(puzzle, unique, symmetry), classes);
    // With next to no memory, the walk takes one node at a time.
    ASSERT_EQ(list(Isa::portable, {.memory_bytes = 1, .threads = 2}), listed);
  }
}

TEST(PackProperty, AMemoWithNoRoomStillCountsExactly) {
  std::uint64_t evictions = 0;
  for (const auto& [seed, puzzle, solutions] : cases()) {
    const Plan plan = plan_count(puzzle, Symmetry::none, best_isa(), {}).value();
    for (const Term& term : plan.terms) {
      const MemoCount found = count_by_memo(*term.cover, 1e9, {.memory_bytes = 2000, .threads = 2});
      ASSERT_EQ(found.solutions.decimal(), std::to_string(solutions.size())) << seed;
      evictions += found.evictions;
    }
  }
  EXPECT_GT(evictions, 1000U);
}

TEST(PackProperty, ExactCoversAgreeWithTryingEverySubset) {
  for (int seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const ExactCover problem = test::random_exact_cover(random);
    const std::set<std::vector<int>> expected = test::naive_covers(problem);
    expect_count(plan_count(problem, best_isa(), {}).value(), expected.size());
    std::multiset<std::vector<int>> listed;
    solve(problem, [&](const std::vector<int>& options) { return listed.insert(options), true; });
    ASSERT_EQ(listed, std::multiset(expected.begin(), expected.end()));
  }
}

}  // namespace
}  // namespace tessera::pack
