#include "pack/listing/sprint.hpp"

#include <gtest/gtest.h>

#include "pack/listing/listing.hpp"
#include "pack/model/layout.hpp"
#include "pack/puzzles.hpp"
#include "pack/search/tree/sample.hpp"

namespace tessera::pack {
namespace {

constexpr std::uint64_t ample_nodes = 1'000'000'000;

/// Where a sprint ends, which must be the same on any machine.
std::optional<Path> end_of_sprint(const Tree& tree, const Split& jobs, const Path& from,
                                  std::uint64_t effort) {
  const Sprint alone = sprint(tree, jobs, from, effort, best_isa(), {});
  const Sprint together =
      sprint(tree, jobs, from, effort, Isa::portable, {.memory_bytes = 8 << 20, .threads = 3});
  EXPECT_EQ(together.rest, alone.rest);
  EXPECT_EQ(together.nodes, alone.nodes);
  return alone.rest;
}

Split fine_jobs(const Tree& tree) {
  return {0, 0, sample(tree, {.paths = 20, .enough_nodes = 200}, best_isa(), {}).value().widest};
}

TEST(Sprint, OnAnyThreadsGoesAsFarAsItsEffort) {
  const Layout layout =
      lay_out(read_puzzle("board = '10x11'\npieces = ['Y']\n[defaults]\ncount = 22"));
  const Tree tree(layout.cover);
  const Split jobs = fine_jobs(tree);
  const Path near = end_of_sprint(tree, jobs, {}, 1).value();
  EXPECT_GT(end_of_sprint(tree, jobs, near, 5000).value(), near);
  EXPECT_EQ(end_of_sprint(tree, jobs, near, ample_nodes), std::nullopt);
}

TEST(Sprint, OnAnyThreadsSkipsNoSolution) {
  const Layout layout = lay_out(test::boxed("3x20", "pentominoes"));
  const Tree tree(layout.cover);
  const Split jobs = fine_jobs(tree);
  std::set<Path> solutions;
  list_paths(tree, [&](const Path& path) { return solutions.insert(path).second; }, nullptr, {},
             {});
  int moved = 0;
  for (const Path& from : jobs.cuts) {
    const std::optional<Path> rest = end_of_sprint(tree, jobs, from, ample_nodes);
    ASSERT_EQ(rest ? solutions.lower_bound(*rest) : solutions.end(), solutions.lower_bound(from));
    moved += rest > from ? 1 : 0;
  }
  EXPECT_GT(moved, 3);
}

}  // namespace
}  // namespace tessera::pack
