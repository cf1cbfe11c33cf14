#include "pack/counting/estimate.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cli/io/files.hpp"
#include "cli/long_count/long_count.hpp"
#include "core/jobs.hpp"
#include "pack/search/tree/sample.hpp"

namespace tessera::cli {
namespace {

std::string rough_number(double value) {
  return value < 1e12 ? fmt::format("{:.0f}", value) : fmt::format("{:.2e}", value);
}

std::string rough_time(double seconds) {
  return seconds < 10 ? fmt::format("{:.2g} s", std::max(seconds, 0.001)) : rough_duration(seconds);
}

std::string with_interval(const pack::Interval& interval, std::string (*show)(double)) {
  return fmt::format("about {} (95% interval: {} to {})", show(interval.mean), show(interval.low),
                     show(interval.high));
}

std::string solutions_line(const pack::Interval& solutions) {
  if (solutions.mean > pack::vast / 1e10) return "more than 1e+270";
  if (solutions.mean == 0) return "none in the samples";
  return with_interval(solutions, rough_number);
}

std::string time_line(const pack::Estimate& estimate, unsigned threads) {
  if (!estimate.seconds) return "unknown: it is counted by memo, which samples do not predict";
  return fmt::format("{} on {} thread{}{}", with_interval(*estimate.seconds, rough_time), threads,
                     threads == 1 ? "" : "s", estimate.at_most ? ", or less by memo" : "");
}

}  // namespace

bool print_estimate(const pack::Plan& plan, Supervisor& supervisor) {
  const std::optional<pack::Estimate> estimate = pack::estimate(plan, supervisor.control());
  supervisor.clear_progress();
  if (!estimate) return false;
  print("solutions: " + solutions_line(estimate->solutions) + '\n');
  print("time: " + time_line(*estimate, thread_count(supervisor.control())) + '\n');
  return true;
}

}  // namespace tessera::cli
