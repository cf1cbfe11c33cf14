#include "design/challenges/scale.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tessera::design {
namespace {

constexpr int max_gauges = 12;
constexpr std::size_t min_gauges = 3;
constexpr std::uint64_t max_gauging_work = 20'000'000;
/// Level 1 lacks four pieces at most.
constexpr double highest_second_floor = 4.5;
/// Below it, level 1 could lack only one piece.
constexpr double room_for_five_levels = 6;
constexpr int tries_for_a_band = 6;

/// An effort that the sparsest start of nearly every solution reaches.
double top_floor(const Prepared& prepared, const Stock& stock, Finisher& finisher) {
  std::vector<double> efforts;
  const std::uint64_t enough = finisher.work() + max_gauging_work;
  const std::size_t count = stock.solutions.size();
  const std::size_t gauges = stock.complete ? std::min<std::size_t>(count, max_gauges) : max_gauges;
  for (std::size_t gauge = 0; gauge < gauges; ++gauge) {
    if (efforts.size() >= min_gauges && finisher.work() >= enough) break;
    Random random(0, gauge);
    Rows solution = stock.solutions[gauge * count / gauges];
    if (!stock.complete) solution = stirred(solution, prepared, finisher, random);
    const std::optional<Start> start = Starts(prepared, finisher, solution).sparsest(random);
    if (start) efforts.push_back(start->effort);
  }
  if (efforts.empty()) return challenge_levels;
  std::sort(efforts.begin(), efforts.end());
  // The least of a few might be a freak either way, and more so the larger it is.
  const double least = std::min(efforts.front(), 4 * std::sqrt(efforts.front()));
  const double median = efforts[efforts.size() / 2];
  return std::max({least, median / 6, std::min(median, room_for_five_levels)});
}

/// By square roots, which unlike `pow` give the same bits everywhere. `sixteenths` is 0 to 16.
double geometric_step(double from, double to, int sixteenths) {
  for (int half = 8; half > 0 && sixteenths > 0; half /= 2) {
    const double middle = std::sqrt(from * to);
    (sixteenths >= half ? from : to) = middle;
    if (sixteenths >= half) sixteenths -= half;
  }
  return from;
}

}  // namespace

// Where placements are nearly all forced, the floors stay a piece apart so that no level is empty.
Scale::Scale(const Prepared& prepared, const Stock& stock, Finisher& finisher) {
  const double top = top_floor(prepared, stock, finisher);
  const double second =
      std::clamp(std::min(top - 3, std::sqrt(top) + 0.5), 1.5, highest_second_floor);
  const double third = std::max(second + 1, geometric_step(second, top, 5));
  const double fourth = std::max(third + 1, geometric_step(second, top, 10));
  floor_ = {0, 1, second, third, fourth, top};
}

int Scale::level_of(const Start& start, Starts& starts) const {
  if (start.effort >= floor_.back() && !starts.has_spare_piece(start)) return challenge_levels;
  int level = challenge_levels - 1;
  while (start.effort < floor_[level]) --level;
  return level;
}

double Scale::too_many_missing(int level) const {
  return level + 1 < challenge_levels ? floor_[level + 1] : std::numeric_limits<double>::infinity();
}

std::optional<Start> Scale::find(int level, bool sparsest, Starts& starts, Random& random) const {
  if (level == challenge_levels) {
    const std::optional<Start> start = sparsest ? starts.sparsest(random) : starts.sparse(random);
    return start && start->effort >= floor_.back() ? start : std::nullopt;
  }
  Band band{floor_[level], std::min(floor_[level + 1], floor_.back())};
  if (level == 1) band.low = std::max(band.high > 2 ? 2.0 : 1.0, band.high - 2);
  std::optional<Start> best;
  for (int attempt = 0; attempt < tries_for_a_band && band.low < band.high; ++attempt) {
    const double aim = geometric_step(band.low, band.high, random.below(12));
    const std::optional<Start> start = starts.within(band, aim, random);
    if (start && (!best || starts.overhang(*start) < starts.overhang(*best))) best = start;
    if (best && starts.overhang(*best) == Overhang{}) break;
  }
  return best;
}

}  // namespace tessera::design
