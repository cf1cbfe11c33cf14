#include "pack/counting/tally.hpp"

#include <algorithm>
#include <atomic>
#include <cassert>
#include <limits>
#include <mutex>
#include <utility>

#include "pack/counting/at_once.hpp"
#include "pack/model/watch.hpp"

namespace tessera::pack {
namespace {

/// A thread reports to the tally after so much effort, about 2 ms.
constexpr std::uint64_t effort_between_reports = 100'000;
constexpr std::uint64_t sieve_nodes_between_reports = 4000;

/// Runs the jobs of one term.
class TermCounter {
 public:
  TermCounter(const Plan& plan, const Term& term, Tally& tally, const Counting& counting,
              const Control& control)
      : plan_(plan),
        term_(term),
        end_(term.first_job + term.split.jobs()),
        tally_(tally),
        counting_(counting),
        control_(control) {}

  /// Returns whether they are all done.
  bool run() {
    for (auto job = tally_.running.rbegin(); job != tally_.running.rend(); ++job) {
      if (job->first >= term_.first_job && job->first < end_) resumed_.push_back(job->first);
    }
    if (is_for_memo()) try_memo();
    if (term_.is_walked() && !is_done() && !must_end()) {
      const std::size_t jobs = resumed_.size() + end_ - std::min(end_, tally_.next_job);
      workers_ = std::min<std::size_t>(walkers_for(term_.tree, control_), jobs);
      run_workers(workers_, [this](unsigned) { work(); });
    }
    return is_done();
  }

 private:
  [[nodiscard]] bool is_done() const {
    return tally_.next_job >= end_ &&
           (tally_.running.empty() || tally_.running.begin()->first >= end_);
  }

  [[nodiscard]] bool is_ours(std::size_t job) const {
    return static_cast<int>(job % counting_.shard.count) + 1 == counting_.shard.number;
  }

  [[nodiscard]] bool is_for_memo() const {
    const bool in_shards = counting_.shard.count > 1;
    return tally_.next_job == term_.first_job &&
           (!term_.is_walked() || (term_.method == Method::memo_first && !in_shards));
  }

  void try_memo() {
    if (is_ours(term_.first_job)) {
      if (counting_.on_memo) counting_.on_memo();
      const MemoCount counted =
          count_at_once(term_, std::numeric_limits<double>::infinity(), control_);
      tally_.nodes += counted.moves;
      if (!counted.complete) return;
      tally_.sum.add(counted.solutions.times(term_.weight));
    }
    tally_.next_job = end_;
    if (counting_.on_change) counting_.on_change(tally_);
  }

  void work() {
    try {
      Walker walker(term_.tree, counting_.isa, control_.memory_bytes / workers_, control_);
      const std::unique_ptr<Sieve> sieve = plan_.make_sieve ? plan_.make_sieve() : nullptr;
      while (const std::optional<std::size_t> job = start_job(walker)) {
        do {
          sieve ? sift_a_while(*job, walker, *sieve) : walk_a_while(*job, walker);
        } while (!walker.finished() && !must_end());
      }
    } catch (const Stopped&) {
      return;  // The tally has the job as it last reported.
    } catch (...) {
      failed_ = true;
      throw;
    }
  }

  [[nodiscard]] bool must_end() const { return failed_ || must_stop(control_); }

  std::optional<std::size_t> start_job(Walker& walker) {
    const std::lock_guard lock(mutex_);
    while (tally_.next_job < end_ && !is_ours(tally_.next_job)) ++tally_.next_job;
    if (must_end() || (resumed_.empty() && tally_.next_job >= end_)) return std::nullopt;
    const std::size_t job = resumed_.empty() ? tally_.next_job++ : resumed_.back();
    if (!resumed_.empty()) resumed_.pop_back();
    Range range = term_.split.range(job - term_.first_job);
    if (const Path& reached = tally_.running[job]; !reached.empty()) range.from = reached;
    walker.start(std::move(range));
    return job;
  }

  void walk_a_while(std::size_t job, Walker& walker) {
    const std::uint64_t nodes_before = walker.nodes();
    const std::uint64_t enough = walker.effort() + effort_between_reports;
    std::uint64_t solutions = 0;
    while (!walker.finished() && walker.effort() < enough) {
      for (int found = walker.advance(); found-- > 0;) {
        solutions += walker.weight_of(found);
      }
    }
    report(job, solutions, walker.nodes() - nodes_before, rest_of(walker));
  }

  /// One solution may take the sieve long, so it reports between solutions too.
  void sift_a_while(std::size_t job, Walker& walker, Sieve& sieve) {
    const std::uint64_t enough = walker.effort() + effort_between_reports;
    std::uint64_t walked = walker.nodes();
    std::uint64_t sifted = sieve.nodes();
    std::uint64_t solutions = 0;
    const auto report_up_to = [&](std::optional<Path> rest) {
      const std::uint64_t nodes = walker.nodes() - walked + sieve.nodes() - sifted;
      report(job, std::exchange(solutions, 0), nodes, std::move(rest));
      walked = walker.nodes();
      sifted = sieve.nodes();
    };
    while (!walker.finished() && walker.effort() < enough) {
      const int found = walker.advance();
      for (int solution = 0; solution < found; ++solution) {
        const Path path = walker.path_of(solution);
        if (sieve.nodes() - sifted >= sieve_nodes_between_reports) report_up_to(path);
        const std::uint64_t weight = walker.weight_of(solution);
        solutions +=
            weight * sieve.weigh(term_.tree.openings()[path.front()], term_.tree.rows_of(path));
      }
    }
    report_up_to(rest_of(walker));
  }

  static std::optional<Path> rest_of(const Walker& walker) {
    return walker.finished() ? std::nullopt : std::optional(walker.position());
  }

  void report(std::size_t job, std::uint64_t solutions, std::uint64_t nodes,
              std::optional<Path> rest) {
    const std::lock_guard lock(mutex_);
    tally_.sum.add(term_.weight, solutions);
    tally_.nodes += nodes;
    if (rest) {
      tally_.running[job] = std::move(*rest);
    } else {
      tally_.running.erase(job);
    }
    if (counting_.on_change) counting_.on_change(tally_);
    if (control_.on_progress) control_.on_progress(progress());
  }

  [[nodiscard]] Progress progress() const {
    const std::size_t ahead = tally_.running.size() * counting_.shard.count;
    const auto done = static_cast<double>(tally_.next_job - std::min(tally_.next_job, ahead));
    return {done / static_cast<double>(plan_.jobs), tally_.nodes,
            tally_.sum.divided_by(plan_.divisor).saturated()};
  }

  const Plan& plan_;
  const Term& term_;
  std::size_t end_;
  Tally& tally_;
  const Counting& counting_;
  const Control& control_;
  unsigned workers_ = 1;
  std::mutex mutex_;
  std::vector<std::size_t> resumed_;  ///< Jobs that an earlier run left running, the first last.
  std::atomic<bool> failed_ = false;
};

}  // namespace

bool Tally::fits(const Plan& plan) const {
  const auto is_walked = [&](const auto& job) {
    return std::any_of(plan.terms.begin(), plan.terms.end(), [&](const Term& term) {
      return term.is_walked() && job.first - term.first_job < term.split.jobs();
    });
  };
  return next_job <= plan.jobs && std::all_of(running.begin(), running.end(), is_walked);
}

void run_count(const Plan& plan, Tally& tally, const Counting& counting, const Control& control) {
  assert(tally.fits(plan));
  if (plan.refuted) {
    tally.next_job = plan.jobs;
    tally.running.clear();
  }
  for (const Term& term : plan.terms) {
    if (!TermCounter(plan, term, tally, counting, control).run()) return;
  }
}

Count result_of(const Plan& plan, const Tally& tally) {
  return {tally.sum.divided_by(plan.divisor).decimal(), tally.is_finished(plan), tally.nodes};
}

}  // namespace tessera::pack
