#include <algorithm>

#include <fmt/core.h>

#include "cli/long_count/long_count.hpp"

namespace tessera::cli {
namespace {

std::string rough_number(double value) {
  return value < 1e12 ? fmt::format("{:.0f}", value) : fmt::format("{:.2e}", value);
}

std::string rough_time(double seconds) {
  return seconds < 10 ? fmt::format("{:.2g} s", std::max(seconds, 0.001)) : rough_duration(seconds);
}

std::string with_interval(const Interval& interval, std::string (*show)(double)) {
  return fmt::format("about {} (95% interval: {} to {})", show(interval.mean), show(interval.low),
                     show(interval.high));
}

std::string solutions_line(const Interval& solutions) {
  if (solutions.mean > 1e270) return "more than 1e+270";
  if (solutions.mean == 0) return "none in the samples";
  return with_interval(solutions, rough_number);
}

std::string time_line(const Estimate& estimate) {
  if (!estimate.seconds)
    return "unknown: it is counted by memo or clusters, which samples do not predict";
  return fmt::format("{} on {} thread{}{}", with_interval(*estimate.seconds, rough_time),
                     estimate.threads, estimate.threads == 1 ? "" : "s",
                     estimate.at_most ? ", or less by memo" : "");
}

}  // namespace

std::string estimate_text(const Estimate& estimate) {
  return fmt::format("solutions: {}\ntime: {}\n", solutions_line(estimate.solutions),
                     time_line(estimate));
}

}  // namespace tessera::cli
