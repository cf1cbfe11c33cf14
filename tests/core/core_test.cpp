#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <thread>
#include <vector>

#include <gtest/gtest.h>

#include "core/jobs.hpp"
#include "core/random.hpp"

namespace tessera {
namespace {

/// The jobs 0, 1, 2 and so on, below `count`.
auto jobs_below(int count) {
  return
      [count, next = 0]() mutable { return next < count ? std::optional(next++) : std::nullopt; };
}

TEST(RunInOrder, DeliversInJobOrderOnAnyNumberOfThreads) {
  std::vector<int> expected(200);
  std::iota(expected.begin(), expected.end(), 0);
  for (const unsigned workers : {1U, 2U, 7U}) {
    std::vector<int> delivered;
    const auto work = [](int job, unsigned) {
      if (job % 3 == 0) std::this_thread::yield();
      return job;
    };
    run_in_order(workers, jobs_below(200), work, [&](int result) {
      delivered.push_back(result);
      return true;
    });
    EXPECT_EQ(delivered, expected);
  }
}

TEST(RunInOrder, StartsFewJobsAfterBeingToldToStop) {
  std::atomic<int> started = 0;
  int last = -1;
  const auto work = [&](int job, unsigned) {
    ++started;
    return job;
  };
  run_in_order(3, jobs_below(100'000), work, [&](int result) { return (last = result) < 10; });
  EXPECT_EQ(last, 10);
  EXPECT_LT(started, 30);
}

TEST(RunInOrder, PassesOnAJobsException) {
  const auto work = [](int job, unsigned) {
    return job == 50 ? throw std::runtime_error("bad") : job;
  };
  EXPECT_THROW(run_in_order(3, jobs_below(1000), work, [](int) { return true; }),
               std::runtime_error);
}

TEST(Random, MixesAsSplitMix64Does) {
  // The published first output for the seed 0.
  EXPECT_EQ(mix(0x9e3779b97f4a7c15), 0xe220a8397b1dcdafU);
}

TEST(Random, StreamsDifferAndShufflesArePermutations) {
  EXPECT_NE(Random(1, 0).next(), Random(1, 1).next());
  EXPECT_NE(Random(1, 0).next(), Random(0, 1).next());
  std::vector<int> sorted(50);
  std::iota(sorted.begin(), sorted.end(), 0);
  std::vector<int> shuffled = sorted;
  Random(1).shuffle(shuffled);
  EXPECT_NE(shuffled, sorted);
  EXPECT_TRUE(std::is_permutation(shuffled.begin(), shuffled.end(), sorted.begin()));
}

}  // namespace
}  // namespace tessera
