#include "square/sweep/crew.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "core/jobs.hpp"

namespace tessera::square {
namespace {

/// What a worker's levels take when most of them are full.
constexpr std::size_t bytes_a_worker = std::size_t{24} << 20;
constexpr std::uint64_t nodes_a_report = 65'536;

/// Gathers what the searches from all sectors found.
template <class Board>
class Findings {
 public:
  explicit Findings(MoveSet<Board>* used) : used_(used) {}

  void add(Answer answer, const MoveSet<Board>& moves) {
    const std::lock_guard lock(mutex_);
    if (answer.verdict == Verdict::unknown) is_cut_short_ = true;
    if (answer.verdict != Verdict::yes) return;
    packing_ = std::move(answer.packing);
    is_settled_ = used_ == nullptr;
    for (int shape = 0; used_ != nullptr && shape < shape_count; ++shape) {
      (*used_)[shape] |= moves[shape];
    }
  }

  [[nodiscard]] bool is_over() const { return is_settled_ || is_cut_short_; }

  Answer answer() {
    if (is_cut_short_ && !is_settled_) return {};
    return {packing_.empty() ? Verdict::no : Verdict::yes, std::move(packing_)};
  }

 private:
  std::mutex mutex_;
  MoveSet<Board>* used_;
  std::vector<Move> packing_;
  std::atomic<bool> is_settled_ = false;
  std::atomic<bool> is_cut_short_ = false;
};

}  // namespace

template <class Board>
Crew<Board>::Crew(const Control& control, const Tactics& tactics, Report report)
    : control_(control), tactics_(tactics), report_(std::move(report)) {}

template <class Board>
Answer Crew<Board>::exhaust(const Course<Board>& course, const Shifts& shifts,
                            std::uint64_t most_nodes, MoveSet<Board>* used) {
  const auto workers = static_cast<unsigned>(
      std::min<std::uint64_t>(most_workers(), 1 + most_nodes / (64 * tactics_.long_question)));
  hire(workers);
  const std::uint64_t before = nodes();
  Findings<Board> findings(used);
  std::atomic<unsigned> next = 0;
  std::atomic<std::uint64_t> spent = 0;
  run_workers(workers, [&](unsigned worker) {
    const typename Exhaust<Board>::Poll poll = [&](std::uint64_t nodes) {
      const std::uint64_t all = spent += nodes;
      if (worker == 0 && all / nodes_a_report != (all - nodes) / nodes_a_report)
        report_(before + all);
      return all <= most_nodes && !findings.is_over() && !must_stop(control_);
    };
    for (unsigned start = next++; start < stage_count && !findings.is_over(); start = next++) {
      const Purse purse = ration(course.tariff, shifts, static_cast<int>(start));
      if (purse.overdrawn()) continue;
      MoveSet<Board> moves{};
      Answer answer = workers_[worker]->run(course, course.start(start, purse), poll,
                                            used != nullptr ? &moves : nullptr);
      findings.add(std::move(answer), moves);
    }
  });
  return findings.answer();
}

template <class Board>
Stepper<Board>& Crew<Board>::stepper() {
  hire(1);
  return workers_[0]->stepper();
}

template <class Board>
std::uint64_t Crew<Board>::nodes() const {
  std::uint64_t nodes = 0;
  for (const auto& worker : workers_) nodes += worker->stepper().nodes();
  return nodes;
}

template <class Board>
unsigned Crew<Board>::most_workers() const {
  const std::size_t affordable = control_.memory_bytes / 2 / bytes_a_worker;
  return std::min<unsigned>(thread_count(control_),
                            std::clamp<std::size_t>(affordable, 1, stage_count));
}

template <class Board>
void Crew<Board>::hire(unsigned workers) {
  while (workers_.size() < workers) {
    workers_.push_back(std::make_unique<Exhaust<Board>>(tactics_.isa, tactics_.widest_level));
  }
}

template class Crew<SmallBoard>;
template class Crew<WideBoard>;

}  // namespace tessera::square
