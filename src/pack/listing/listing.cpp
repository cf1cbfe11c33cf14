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
#include "pack/listing/sprint.hpp"
#include "pack/model/watch.hpp"

namespace tessera::pack {
namespace {

constexpr std::uint64_t effort_between_polls = 500'000;
/// A job hands in its solutions when their paths have so many steps, or have waited so long.
constexpr std::size_t max_held_steps = std::size_t{1} << 16;
constexpr std::uint64_t max_held_effort = 10'000'000;

/// Fixed, as it decides how far the opening gets, which is too short to use much of it.
constexpr std::size_t opening_memory = (std::size_t{1} << 30) / 3;
/// A tree that should be over within so many turns is given all threads to finish it.
constexpr double turns_in_sight = 64;
/// That sprint ends at so many times the estimate, since a sample can fall far short of a deep
/// tree.
constexpr double sprint_margin = 3;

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
        workers_(walkers_for(tree, control)) {}

  Listing run(std::uint64_t opening_effort, const TakeTurn& others) {
    try {
      lead_from({}, opening_memory);
      stream(opening_effort);
      if (others && is_searching()) take_turns(others);
      if (!leader_->finished() && !ended_) run_jobs(leader_->position());
    } catch (const Stopped&) {
      cut_short_ = cut_short_ || !satisfied_;
    }
    return {solutions_, !cut_short_, nodes_};
  }

 private:
  [[nodiscard]] std::unique_ptr<Walker> make_walker() const {
    return std::make_unique<Walker>(tree_, isa_, control_.memory_bytes / (workers_ + 1), control_);
  }

  void lead_from(Path from, std::size_t memory_bytes) {
    leader_.reset();
    leader_ = std::make_unique<Walker>(tree_, isa_, memory_bytes, control_);
    leader_->start({std::move(from), {}});
  }

  [[nodiscard]] bool is_searching() const {
    return solutions_ == 0 && !ended_ && !leader_->finished();
  }

  void take_turns(const TakeTurn& others) {
    lead_from(leader_->position(), steady_walker_memory);
    for (bool sprinted = false; is_searching();) {
      const std::optional<std::uint64_t> effort = others();
      ended_ = !effort;
      if (ended_) return;
      if (!sprinted && leader_->nodes() > 0) sprinted = sprint_if_end_is_in_sight(*effort);
      stream(leader_->effort() + *effort);
    }
  }

  bool sprint_if_end_is_in_sight(std::uint64_t turn) {
    // Planning walks to the bottom of the tree many times, so a deep tree is first given one try.
    if (leader_->effort() < effort_of_a_descent(tree_)) return false;
    const double whole = estimate().nodes * static_cast<double>(leader_->effort()) /
                         static_cast<double>(leader_->nodes());
    if (whole > turns_in_sight * static_cast<double>(turn)) return false;
    Control reporting = control_;
    if (control_.on_progress) {
      reporting.on_progress = [this](const Progress& progress) {
        control_.on_progress({progress.fraction, nodes_ + progress.nodes, 0});
      };
    }
    const auto effort = static_cast<std::uint64_t>(sprint_margin * whole);
    const Sprint run = sprint(tree_, plan(), leader_->position(), effort, isa_, reporting);
    nodes_ += run.nodes;
    ended_ = !run.rest;
    if (run.rest) leader_->start({*run.rest, {}});
    return true;
  }

  const Split& estimate() {
    if (!whole_) whole_ = value_or_stop(unsplit(tree_, isa_, control_));
    return *whole_;
  }

  const Split& plan() {
    if (!split_) split_ = value_or_stop(split(tree_, estimate(), isa_, control_));
    return *split_;
  }

  void run_jobs(const Path& from) {
    leader_.reset();
    jobs_ = plan().jobs();
    leader_ = make_walker();
    JobsFrom jobs(plan(), from);
    jobs_done_ = jobs.passed();
    const auto next = [&] { return jobs.next(); };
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
    if (!take_(path)) ended_ = satisfied_ = true;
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
  bool satisfied_ = false;  ///< The caller wants no more.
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
