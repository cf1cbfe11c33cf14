#include <algorithm>
#include <atomic>
#include <map>
#include <memory>
#include <utility>

#include "assembly/images.hpp"
#include "assembly/judge.hpp"
#include "assembly/levels.hpp"
#include "core/jobs.hpp"
#include "pack/listing/presenter.hpp"
#include "pack/listing/side_searches.hpp"
#include "tessera/apart.hpp"

namespace tessera::assembly {
namespace {

constexpr std::size_t max_batch = 8192;
/// A batch that is not full waits for no more than so many nodes of the tree.
constexpr std::uint64_t max_waiting_nodes = 200'000;

/// Gathers a tree's assemblies in batches, judges each batch on all threads, and hands over those
/// that come apart in the tree's order.
class ApartLister {
 public:
  /// Solutions whose first level is not above `floor` are left out. `take` may raise it.
  ApartLister(const Puzzle& puzzle, const TakeDisassembly& take, const std::atomic<int>& floor,
              Symmetry symmetry, const Control& control)
      : case_(puzzle, symmetry, control),
        take_(take),
        floor_(floor),
        control_(control),
        threads_(thread_count(control)),
        workers_(threads_ == 1 ? 1 : threads_ + 1) {}

  Listing run() {
    if (case_.is_hopeless) return {0, true, 0};
    const pack::Layout& layout = case_.layout;
    presenter_.emplace(
        layout, case_.merged, group(), [this](const Solution& solution) { return give(solution); },
        best_isa(), control_);
    const pack::Tree tree(case_.cover(), presenter_->openings());

    Control walking = control_;
    walking.memory_bytes /= 4;
    walking.on_progress = [this](const Progress& progress) { follow(progress); };
    const auto take_path = [&](const pack::Path& path) {
      return hold({&tree.openings()[path.front()], tree.rows_of(path)});
    };
    const auto take_early = [&](const std::vector<pack::Row>& rows) {
      return hold({nullptr, rows}) && judge_batch();
    };
    const Listing walked = pack::list_with_help(tree, &layout, take_path, take_early, {}, walking);
    if (walked.complete) judge_batch();
    return {given_, satisfied_ || (walked.complete && !ended_), walked.nodes + states_};
  }

 private:
  struct Candidate {
    const pack::Opening* opening;  ///< Null if it was found out of turn.
    std::vector<pack::Row> rows;
    bool is_judged = false;
    Solution solution = {};  ///< Empty unless it is wanted.
    Disassembly disassembly = {};
  };

  struct Worker {
    Judge judge;
    Images images;
  };

  using Chunk = std::span<Candidate>;

  bool hold(Candidate candidate) {
    if (ended_ || !case_.make_assembly(candidate.rows)) return !ended_;
    if (batch_.empty()) batch_due_ = walked_.nodes + max_waiting_nodes;
    batch_.push_back(std::move(candidate));
    if (batch_.size() < batch_size_) return true;
    if (threads_ > 1) batch_size_ = std::min(2 * batch_size_, max_batch);
    return judge_batch();
  }

  void follow(const Progress& progress) {
    walked_ = progress;
    if (walked_.nodes >= batch_due_) judge_batch();
    if (ended_) throw pack::Stopped{};
    report_progress();
  }

  void report_progress() const {
    if (!control_.on_progress) return;
    control_.on_progress({walked_.fraction, walked_.nodes + states_, given_});
  }

  /// Returns whether to go on.
  bool judge_batch() {
    if (batch_.size() == 1) {
      deliver(judge(batch_, 0));
    } else if (!batch_.empty()) {
      const std::size_t chunk = 1 + batch_.size() / (32 * threads_);
      Chunk rest = batch_;
      const auto next = [&]() -> std::optional<Chunk> {
        if (rest.empty()) return std::nullopt;
        const Chunk first = rest.first(std::min(chunk, rest.size()));
        rest = rest.subspan(first.size());
        return first;
      };
      run_in_order(
          std::min<std::size_t>(threads_, batch_.size()), next,
          [this](Chunk some, unsigned number) { return judge(some, number); },
          [this](Chunk some) { return deliver(some); });
    }
    batch_.clear();
    return !ended_;
  }

  [[nodiscard]] const pack::Group& group() const {
    return case_.merged.size() > 1 ? case_.merged : case_.group;
  }

  Worker& worker(std::size_t number) {
    if (!workers_[number]) {
      workers_[number].reset(new Worker{{case_, control_}, {case_.layout, group()}});
      workers_[number]->judge.bench.abandoned = &ended_;
    }
    return *workers_[number];
  }

  Chunk judge(Chunk some, unsigned number) {
    Workbench& bench = worker(number).judge.bench;
    const std::uint64_t before = bench.nodes;
    pack::unless_stopped([&] {
      for (Candidate& candidate : some) {
        if (is_wanted(candidate, worker(number))) work_out_moves(candidate, bench);
        candidate.is_judged = true;
      }
      return true;
    });
    states_ += bench.nodes - before;
    return some;
  }

  bool is_wanted(const Candidate& candidate, Worker& by) const {
    const pack::Opening* opening = candidate.opening;
    if (opening == nullptr || by.images.symmetries_of(*opening) == 1) {
      return by.judge.comes_apart(candidate.rows);
    }
    if (case_.merged.size() == 1) {
      return by.judge.comes_apart(by.images.first_of(*opening, candidate.rows), true);
    }
    return by.images.stands_for(*opening, candidate.rows) > 0 &&
           by.judge.comes_apart(candidate.rows);
  }

  void work_out_moves(Candidate& candidate, Workbench& bench) const {
    Solution solution = pack::solution_of(case_.layout, candidate.rows);
    const std::vector<Body> bodies = bench.bodies_of(solution);
    if (floor_ > 0 && first_level_of(bench, bodies) <= floor_) return;
    candidate.disassembly = disassembly_of(bench, bodies);
    candidate.solution = std::move(solution);
  }

  bool deliver(Chunk some) {
    for (const Candidate& candidate : some) {
      if (!candidate.is_judged) ended_ = true;
      if (ended_) break;
      if (candidate.solution.empty()) continue;
      current_ = &candidate;
      ended_ =
          !(candidate.opening != nullptr ? presenter_->present(*candidate.opening, candidate.rows)
                                         : presenter_->present_early(candidate.rows));
    }
    report_progress();
    return !ended_;
  }

  /// `solution` is the current candidate or an image of it.
  bool give(const Solution& solution) {
    if (current_->disassembly.first_level <= floor_) return true;
    std::optional<Disassembly> disassembly = current_->disassembly;
    if (solution != current_->solution) {
      Workbench& bench = worker(workers_.size() - 1).judge.bench;
      disassembly =
          pack::unless_stopped([&] { return disassembly_of(bench, bench.bodies_of(solution)); });
      if (!disassembly) return false;
    }
    ++given_;
    satisfied_ = !take_(solution, *disassembly);
    return !satisfied_;
  }

  Case case_;
  const TakeDisassembly& take_;
  const std::atomic<int>& floor_;
  const Control& control_;
  unsigned threads_;
  std::vector<std::unique_ptr<Worker>> workers_;  ///< The last serves `give`.
  std::optional<pack::Presenter> presenter_;
  std::vector<Candidate> batch_;
  std::size_t batch_size_ = 1;
  std::uint64_t batch_due_ = 0;
  const Candidate* current_ = nullptr;
  Progress walked_;
  std::atomic<std::uint64_t> states_ = 0;
  std::uint64_t given_ = 0;
  std::atomic<bool> ended_ = false;
  bool satisfied_ = false;  ///< The caller wants no more.
};

Listing list_apart(const Puzzle& puzzle, const TakeDisassembly& take, const std::atomic<int>& floor,
                   Symmetry symmetry, const Control& control) {
  const auto list = [&] { return ApartLister(puzzle, take, floor, symmetry, control).run(); };
  return pack::unless_stopped(list).value_or(Listing{});
}

std::size_t bytes_of(const Solution& solution, const Disassembly& disassembly) {
  std::size_t bytes = 256 + disassembly.moves.size() * (128 + solution.size() * sizeof(int));
  for (const Placement& placement : solution) bytes += 64 + placement.cells.size() * sizeof(Cell);
  return bytes;
}

}  // namespace
}  // namespace tessera::assembly

namespace tessera {

Listing solve_apart(const Puzzle& puzzle, const TakeDisassembly& take, Symmetry symmetry,
                    const Control& control) {
  return assembly::list_apart(puzzle, take, 0, symmetry, control);
}

Listing solve_hardest(const Puzzle& puzzle, const TakeDisassembly& take, std::uint64_t most,
                      Symmetry symmetry, const Control& control) {
  std::multimap<int, std::pair<Solution, Disassembly>, std::greater<>> hardest;
  std::atomic<int> floor = 0;
  std::size_t bytes = 0;
  Control searching = control;
  searching.memory_bytes -= control.memory_bytes / 4;
  const auto fits = [&] { return bytes <= control.memory_bytes / 4; };
  const auto keep = [&](const Solution& solution, const Disassembly& disassembly) {
    hardest.emplace(disassembly.first_level, std::pair(solution, disassembly));
    bytes += assembly::bytes_of(solution, disassembly);
    if (hardest.size() > most) {
      const auto easiest = hardest.extract(std::prev(hardest.end()));
      bytes -= assembly::bytes_of(easiest.mapped().first, easiest.mapped().second);
    }
    if (hardest.size() == most && most > 0) floor = hardest.rbegin()->first;
    return most > 0 && fits();
  };
  Listing listing = assembly::list_apart(puzzle, keep, floor, symmetry, searching);
  listing.complete = listing.complete && fits();
  listing.solutions = 0;
  for (const auto& [level, found] : hardest) {
    ++listing.solutions;
    if (!take(found.first, found.second)) break;
  }
  return listing;
}

}  // namespace tessera
