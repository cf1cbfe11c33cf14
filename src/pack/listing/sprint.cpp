#include "pack/listing/sprint.hpp"

#include <algorithm>
#include <atomic>
#include <memory>
#include <utility>
#include <vector>

#include "core/jobs.hpp"

namespace tessera::pack {
namespace {

constexpr std::uint64_t effort_between_marks = 500'000;

/// The part of a job that was found to have no solution.
struct Leg {
  std::optional<Path> stopped_at;  ///< Nullopt if that is all of it.
  Path to;
  std::uint64_t nodes = 0;
  std::uint64_t effort = 0;
};

template <class Stop>
Leg run_leg(Walker& walker, const Range& range, std::uint64_t max_effort, Stop must_end) {
  const std::uint64_t nodes_before = walker.nodes();
  const std::uint64_t effort_before = walker.effort();
  Leg leg{std::nullopt, range.to};
  walker.start(range);
  for (int found = 0; found == 0;) {
    if (walker.finished()) return {std::nullopt, leg.to, leg.nodes, leg.effort};
    leg.stopped_at = walker.position();
    if (leg.effort >= max_effort || must_end()) break;
    const std::uint64_t next_mark = walker.effort() + effort_between_marks;
    while (found == 0 && !walker.finished() && walker.effort() < next_mark)
      found = walker.advance();
    leg.nodes = walker.nodes() - nodes_before;
    leg.effort = walker.effort() - effort_before;
  }
  return leg;
}

}  // namespace

JobsFrom::JobsFrom(const Split& split, Path from)
    : split_(split),
      from_(std::move(from)),
      next_(std::upper_bound(split.cuts.begin(), split.cuts.end(), from_) - split.cuts.begin()) {}

std::optional<Range> JobsFrom::next() {
  if (next_ == split_.jobs()) return std::nullopt;
  Range range = split_.range(next_++);
  range.from = std::max(range.from, from_);
  return range;
}

Sprint sprint(const Tree& tree, const Split& split, const Path& from, std::uint64_t effort, Isa isa,
              const Control& control) {
  JobsFrom jobs(split, from);
  std::size_t jobs_done = jobs.passed();
  std::vector<std::unique_ptr<Walker>> walkers(walkers_for(tree, control));
  std::atomic<bool> ended = false;
  const auto work = [&](const Range& range, unsigned worker) {
    std::unique_ptr<Walker>& walker = walkers[worker];
    if (!walker) walker = std::make_unique<Walker>(tree, isa, steady_walker_memory, control);
    return run_leg(*walker, range, effort, [&] { return ended || must_stop(control); });
  };

  Sprint result;
  std::uint64_t spent = 0;
  const auto deliver = [&](Leg leg) {
    result.nodes += leg.nodes;
    spent += leg.effort;
    result.rest = std::move(leg.stopped_at);
    if (!result.rest && spent >= effort && !leg.to.empty()) result.rest = std::move(leg.to);
    ended = result.rest.has_value();
    if (!ended && control.on_progress) {
      const double fraction = static_cast<double>(++jobs_done) / static_cast<double>(split.jobs());
      control.on_progress({fraction, result.nodes, 0});
    }
    return !ended;
  };
  run_in_order(
      static_cast<unsigned>(walkers.size()), [&] { return jobs.next(); }, work, deliver);
  return result;
}

}  // namespace tessera::pack
