#include "pack/counting/estimate.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>

#include "pack/counting/at_once.hpp"
#include "pack/model/watch.hpp"
#include "pack/search/tree/sample.hpp"

namespace tessera::pack {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int rounds = 32;
/// Student's t for 95% and 31 degrees of freedom.
constexpr double standard_errors = 2.04;
constexpr double nodes_per_sampled_node = 1e4;
constexpr double max_sampled_rows = 1e7;
constexpr int max_width = 16'384;
constexpr std::uint64_t timed_effort = 1'000'000;
constexpr double max_memo_moves = 3e7;

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

Interval interval_of(const std::vector<double>& samples) {
  const double mean = std::reduce(samples.begin(), samples.end()) / rounds;
  if (mean == 0) return {};
  double squares = 0;
  for (const double sample : samples) squares += std::pow(sample / mean - 1, 2);
  const double margin = standard_errors * mean * std::sqrt(squares / (rounds - 1) / rounds);
  return {mean, std::max(0.0, mean - margin), mean + margin};
}

int sample_width(const Term& term) {
  const double rows = 1.0 + 1.0 * term.cover->rows() * term.cover->max_depth();
  const double wanted =
      std::min(term.split.nodes / nodes_per_sampled_node, max_sampled_rows / rows * lane_count);
  return static_cast<int>(std::clamp<double>(wanted, lane_count, max_width));
}

/// Each round samples the tree once more, and times the start of another of its jobs.
class Estimator {
 public:
  explicit Estimator(const Control& control) : control_(control) {}

  void add(const Term& term, int divisor) {
    const double share = std::min(term.weight.approximate(), vast) / divisor;
    if (term.method != Method::tree && add_at_once(term, share)) return;
    throw_if_stopped(control_);
    knows_time_ &= term.is_walked();
    at_most_ |= term.method == Method::memo_first;
    const double threads =
        std::min<std::size_t>(walkers_for(term.tree, control_), term.split.jobs());
    Walker walker(term.tree, best_isa(), control_.memory_bytes, control_);
    for (std::size_t round = 0; round < rounds; ++round) {
      const Sample drawn = value_or_stop(
          sample(term.tree, {sample_width(term), 0, round + 1}, best_isa(), control_));
      solutions_[round] += std::min(drawn.solutions * share, vast);
      if (!knows_time_) continue;
      const std::size_t job = round * term.split.jobs() / rounds;
      seconds_[round] += drawn.nodes * seconds_per_node(walker, term.split, job) / threads;
    }
  }

  [[nodiscard]] Estimate result() const {
    return {interval_of(solutions_),
            knows_time_ ? std::optional(interval_of(seconds_)) : std::nullopt,
            thread_count(control_), at_most_};
  }

 private:
  /// A short count by memo or by clusters is simply made.
  bool add_at_once(const Term& term, double share) {
    const Clock::time_point start = Clock::now();
    const MemoCount counted = count_at_once(term, max_memo_moves, control_);
    if (!counted.complete) return false;
    const double seconds = seconds_since(start);
    const double solutions = counted.solutions.approximate();
    for (double& sample : solutions_) sample += std::min(solutions * share, vast);
    for (double& sample : seconds_) sample += seconds;
    return true;
  }

  /// Goes on into later jobs: a short one is mostly the cost of starting it.
  static double seconds_per_node(Walker& walker, const Split& split, std::size_t job) {
    const Clock::time_point start = Clock::now();
    const std::uint64_t nodes_before = walker.nodes();
    const std::uint64_t enough = walker.effort() + timed_effort;
    for (; job < split.jobs() && walker.effort() < enough; ++job) {
      walker.start(split.range(job));
      while (!walker.finished() && walker.effort() < enough) walker.advance();
    }
    return seconds_since(start) / static_cast<double>(walker.nodes() - nodes_before + 1);
  }

  const Control& control_;
  std::vector<double> solutions_ = std::vector<double>(rounds);
  std::vector<double> seconds_ = std::vector<double>(rounds);
  bool knows_time_ = true;
  bool at_most_ = false;
};

}  // namespace

std::optional<Estimate> estimate(const Plan& plan, const Control& control) {
  return unless_stopped([&] {
    Estimator estimator(control);
    for (const Term& term : plan.terms) {
      if (!plan.refuted) estimator.add(term, plan.divisor);
    }
    return estimator.result();
  });
}

}  // namespace tessera::pack
