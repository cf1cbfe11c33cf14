#include "pack/model/cnf.hpp"

#include <gtest/gtest.h>

#include "pack/model/layout.hpp"
#include "pack/naive.hpp"
#include "pack/naive_models.hpp"

namespace tessera::pack {
namespace {

std::uint64_t models_of(const Cover& cover) {
  std::vector<std::vector<int>> clauses;
  const auto keep = [&](std::span<const int> clause) {
    clauses.emplace_back(clause.begin(), clause.end());
  };
  const CnfSize size = encode_cnf(cover, keep, {}).value();
  EXPECT_EQ(size.clauses, clauses.size());
  return test::naive_models(clauses, size.variables);
}

TEST(Cnf, HasOneModelForEachSolutionOfAPuzzle) {
  int solvable = 0;
  for (int seed = 0; seed < 250; ++seed) {
    Random random(seed);
    const Puzzle puzzle = test::random_puzzle(random);
    const auto solutions = test::naive_solutions(puzzle, 500);
    Layout layout = lay_out(puzzle);
    if (!solutions || layout.cover.rows() > 80) continue;
    solvable += solutions->empty() ? 0 : 1;
    const auto total = test::naive_coloured_classes(puzzle, *solutions, Symmetry::none).size();
    if (layout.areas_agree) {
      ASSERT_EQ(models_of(layout.cover), total) << seed;
    }
    layout.cover.kinds = layout.as_stated;
    ASSERT_EQ(models_of(layout.cover), total) << seed;
  }
  EXPECT_GT(solvable, 30);
}

TEST(Cnf, HasOneModelForEachExactCover) {
  for (int seed = 0; seed < 200; ++seed) {
    Random random(seed);
    const ExactCover problem = test::random_exact_cover(random);
    ASSERT_EQ(models_of(cover_of(problem).cover), test::naive_covers(problem).size()) << seed;
  }
}

TEST(Cnf, StopsWhenAsked) {
  Random random(1);
  const std::atomic<bool> stop = true;
  const Layout layout = lay_out(test::random_puzzle(random));
  EXPECT_FALSE(encode_cnf(layout.cover, [](std::span<const int>) {}, {.stop = &stop}));
}

}  // namespace
}  // namespace tessera::pack
