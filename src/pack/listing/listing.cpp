#include "pack/listing/listing.hpp"

#include <algorithm>
#include <atomic>
#include <limits>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "core/jobs.hpp"
#include "pack/counting/plan.hpp"

namespace tessera::pack {
namespace {

constexpr std::uint64_t effort_between_polls = 500'000;
/// A job hands in its solutions when their paths have so many steps, or have waited so long.
constexpr std::size_t max_held_steps = std::size_t{1} << 16;
constexpr std::uint64_t max_held_effort = 10'000'000;

// A walker's memory decides how far it gets with an effort, so until the first solution it is
// fixed. The opening is too short to use much of its own.
constexpr std::size_t opening_memory = (std::size_t{1} << 30) / 3;
constexpr std::size_t turn_memory = std::size_t{64} << 20;
/// The tree is left alone, with all threads, when it would finish in so many turns like its last.
constexpr std::size_t turns_in_sight = 64;

/// The solutions at the start of a job, and what is left of it.
struct Harvest {
  std::vector<Path> paths;
  std::optional<Range> rest;
};

class Lister {
 public:
  Lister(const Tree& tree, const TakePath& take, Isa isa, const Control& control)
      : tree_(tree),
        take_(take),
        isa_(isa),
        control_(control),
        workers_(walkers_for(tree, control)),
        leader_(std::make_unique<Walker>(tree, isa, opening_memory)) {}

  Listing run(std::uint64_t opening_effort, const TakeTurn& others) {
    leader_->start({});
    stream(opening_effort);
    if (others && is_searching()) take_turns(others);
    if (!leader_->finished() && !ended_) run_jobs(leader_->position());
    return {solutions_, !cut_short_, nodes_};
  }

 private:
  [[nodiscard]] std::unique_ptr<Walker> make_walker() const {
    return std::make_unique<Walker>(tree_, isa_, control_.memory_bytes / (workers_ + 1));
  }

  [[nodiscard]] bool is_searching() const {
    return solutions_ == 0 && !ended_ && !leader_->finished();
  }

  void take_turns(const TakeTurn& others) {
    Path before = leader_->position();
    leader_ = std::make_unique<Walker>(tree_, isa_, turn_memory);
    leader_->start({before, {}});
    for (int turn = 0; is_searching(); ++turn) {
      const std::optional<std::uint64_t> effort = others();
      ended_ = !effort;
      if (effort) stream(leader_->effort() + *effort);
      if (turn == 0 || !is_searching()) continue;
      if (is_end_in_sight(std::exchange(before, leader_->position()))) return;
    }
  }

  /// A sample can fall far short of a deep tree, so only the jobs really passed are trusted.
  bool is_end_in_sight(const Path& before) {
    // Planning walks to the bottom of the tree many times, so a deep tree is first given one try.
    if (leader_->effort() < effort_of_a_descent(tree_)) return false;
    if (!estimate() || whole_->nodes > 2.0 * turns_in_sight * static_cast<double>(nodes_) ||
        !plan()) {
      return false;
    }
    const std::size_t job = job_at(leader_->position());
    return split_->jobs() - job <= turns_in_sight * (job - job_at(before));
  }

  bool estimate() {
    if (!whole_) whole_ = unsplit(tree_, isa_, control_);
    return whole_.has_value();
  }

  bool plan() {
    if (!split_ && estimate()) split_ = split(tree_, *whole_, isa_, control_);
    return split_.has_value();
  }

  [[nodiscard]] std::size_t job_at(const Path& path) const {
    return std::upper_bound(split_->cuts.begin(), split_->cuts.end(), path) - split_->cuts.begin();
  }

  void run_jobs(const Path& from) {
    leader_ = make_walker();
    if (!plan()) {
      cut_short_ = true;
      return;
    }
    jobs_ = split_->jobs();
    std::size_t next_job = job_at(from);
    jobs_done_ = next_job;
    const auto next = [&]() -> std::optional<Range> {
      if (next_job == split_->jobs()) return std::nullopt;
      Range range = split_->range(next_job++);
      range.from = std::max(range.from, from);
      return range;
    };
    std::vector<std::unique_ptr<Walker>> walkers(workers_);
    const auto work = [&](Range range, unsigned worker) {
      if (workers_ == 1) return Harvest{{}, std::move(range)};
      if (!walkers[worker]) walkers[worker] = make_walker();
      return harvest(*walkers[worker], std::move(range));
    };
    run_in_order(workers_, next, work, [this](Harvest found) { return deliver(std::move(found)); });
  }

  Harvest harvest(Walker& walker, Range range) {
    Harvest found;
    walker.start(range);
    std::size_t steps = 0;
    std::uint64_t due = std::numeric_limits<std::uint64_t>::max();
    const auto hold = [&](const Path& path) {
      if (found.paths.empty()) due = walker.effort() + max_held_effort;
      found.paths.push_back(path);
      steps += path.size();
    };
    walk(walker, hold, [&] { return steps >= max_held_steps || walker.effort() >= due; });
    if (!walker.finished()) found.rest = {walker.position(), std::move(range.to)};
    return found;
  }

  bool deliver(Harvest found) {
    try {
      for (const Path& path : found.paths) hand_over(path);
      if (found.rest && !ended_) {
        leader_->start(std::move(*found.rest));
        stream(std::numeric_limits<std::uint64_t>::max());
      }
    } catch (...) {
      ended_ = true;
      throw;
    }
    ++jobs_done_;
    return !ended_;
  }

  /// Hands over the leader's solutions as they are found, until its effort reaches `limit`.
  void stream(std::uint64_t limit) {
    walk(
        *leader_, [this](const Path& path) { hand_over(path); },
        [&] { return leader_->effort() >= limit; });
    if (!leader_->finished() && !ended_ && must_stop(control_)) ended_ = cut_short_ = true;
  }

  void hand_over(const Path& path) {
    if (ended_) return;
    const std::lock_guard lock(callbacks_);
    ++solutions_;
    if (!take_(path)) ended_ = true;
  }

  template <class Take, class Enough>
  void walk(Walker& walker, Take take, Enough enough) {
    while (!walker.finished() && !ended_ && !enough() && !must_stop(control_)) {
      const std::uint64_t nodes_before = walker.nodes();
      const std::uint64_t next_poll = walker.effort() + effort_between_polls;
      int found = 0;
      while (found == 0 && !walker.finished() && walker.effort() < next_poll)
        found = walker.advance();
      for (int solution = 0; solution < found; ++solution) take(walker.path_of(solution));
      nodes_ += walker.nodes() - nodes_before;
      report_progress();
    }
  }

  void report_progress() {
    const std::unique_lock lock(callbacks_, std::try_to_lock);
    if (!lock || !control_.on_progress) return;
    std::optional<double> fraction;
    if (jobs_ > 1) fraction = static_cast<double>(jobs_done_) / static_cast<double>(jobs_);
    control_.on_progress({fraction, nodes_, solutions_});
  }

  const Tree& tree_;
  const TakePath& take_;
  Isa isa_;
  const Control& control_;
  unsigned workers_;
  std::unique_ptr<Walker> leader_;  ///< Walks whatever is next in order.
  std::optional<Split> whole_;
  std::optional<Split> split_;
  std::mutex callbacks_;
  std::uint64_t solutions_ = 0;
  std::size_t jobs_ = 1;
  std::atomic<std::size_t> jobs_done_ = 0;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> ended_ = false;
  bool cut_short_ = false;
};

}  // namespace

Listing list_paths(const Tree& tree, const TakePath& take, const TakeTurn& others,
                   const Solving& solving, const Control& control) {
  return Lister(tree, take, solving.isa, control).run(solving.opening_effort, others);
}

std::uint64_t effort_of_a_descent(const Tree& tree) {
  const Cover& cover = tree.cover();
  return (cover.rows() + std::uint64_t{2} * tree.items()) * cover.max_depth();
}

}  // namespace tessera::pack
