#include "sudoku/solver/nine.hpp"

#include <bit>
#include <cassert>
#include <memory>

#include "core/jobs.hpp"
#include "sudoku/solver/nine_branch.hpp"
#include "sudoku/solver/nine_sweep.hpp"
#include "sudoku/solver/search.hpp"

namespace tessera::sudoku::solver {
namespace {

constexpr unsigned sweeps_between_polls = 4096;
/// Hard proper puzzles take some hundreds of guesses. A few sparse grids without a solution
/// would take millions, and go to the general search instead.
constexpr std::uint32_t most_guesses_in_vain = 20'000;

bool has_stalled(const NineJob& job) {
  return job.guesses > most_guesses_in_vain && job.found.solutions == 0;
}

template <class Lanes>
class LaneSearch {
 public:
  TESSERA_INLINE LaneSearch(std::span<NineJob> jobs, std::uint64_t limit)
      : jobs_(jobs), limit_(limit), aside_(new Nine[width * deepest]) {}

  TESSERA_INLINE void run(const Control& control) {
    for (unsigned sweeps = 1; employ_idle_lanes(); ++sweeps) {
      if (sweeps % sweeps_between_polls == 0 && must_stop(control)) return give_up();
      typename NineLanes<Lanes>::Findings found;
      lanes_.sweep(found);
      const LaneSet sound = busy_ & ~lanes_with(found.broken);
      const LaneSet open = sound & lanes_with(found.open);
      const LaneSet stuck = open & ~lanes_with(found.changed);
      busy_ = open;
      // Copying all before reading any gives the narrow stores time to reach the cache.
      for (LaneSet left = stuck; left != 0; left &= left - 1) copy_aside(std::countr_zero(left));
      for (LaneSet left = stuck; left != 0; left &= left - 1) guess(std::countr_zero(left));
      for (LaneSet left = sound & ~open; left != 0; left &= left - 1) {
        record_solution(std::countr_zero(left));
      }
    }
  }

 private:
  static constexpr int width = lane_count<Lanes>;
  static constexpr LaneSet all_lanes = (1U << width) - 1;
  /// Each guess fills a cell, and `guess` uses one more place while it looks at the grid.
  static constexpr int deepest = 82;

  TESSERA_INLINE Nine& aside(int lane, int depth) {
    assert(depth >= 0 && depth < deepest);
    return aside_[depth * width + lane];
  }

  TESSERA_INLINE void copy_aside(int lane) { lanes_.read(lane, aside(lane, depth_[lane])); }

  /// Tries the lowest candidate of a cell, and keeps the copy aside without it.
  TESSERA_INLINE void guess(int lane) {
    ++job_of_[lane]->guesses;
    if (has_stalled(*job_of_[lane])) return abandon(job_of_[lane]);
    Nine& rest = aside(lane, depth_[lane]);
    const int cell = cell_to_guess<Lanes>(rest);
    const std::uint16_t others = rest[cell] & (rest[cell] - 1);
    if (others == 0) return;  // The sweep left no open cell: the next gives its verdict.
    lanes_.write(lane, cell, rest[cell] ^ others);
    rest[cell] = others;
    ++depth_[lane];
    has_aside_ |= 1U << lane;
  }

  TESSERA_INLINE void record_solution(int lane) {
    NineJob* job = job_of_[lane];
    if (job->found.solutions == limit_ || has_stalled(*job)) return;
    if (++job->found.solutions == 1) lanes_.read(lane, job->cells);
    if (job->found.solutions == limit_) abandon(job);
  }

  TESSERA_INLINE void abandon(const NineJob* job) {
    for (int other = 0; other < width; ++other) {
      if (job_of_[other] != job) continue;
      depth_[other] = 0;
      has_aside_ &= ~(1U << other);
      busy_ &= ~(1U << other);
    }
  }

  /// Gives `lane` the branch that `owner` last put aside.
  TESSERA_INLINE void resume(int lane, int owner) {
    if (--depth_[owner] == 0) has_aside_ &= ~(1U << owner);
    start(lane, job_of_[owner], aside(owner, depth_[owner]));
  }

  TESSERA_INLINE void start(int lane, NineJob* job, const Nine& grid) {
    lanes_.write(lane, grid);
    job_of_[lane] = job;
    busy_ |= 1U << lane;
  }

  /// False when there is no work left.
  TESSERA_INLINE bool employ_idle_lanes() {
    for (LaneSet left = has_aside_ & ~busy_; left != 0; left &= left - 1) {
      resume(std::countr_zero(left), std::countr_zero(left));
    }
    for (; busy_ != all_lanes && started_ < jobs_.size(); ++started_) {
      start(std::countr_one(busy_), &jobs_[started_], jobs_[started_].cells);
    }
    while (busy_ != all_lanes && has_aside_ != 0) {
      resume(std::countr_one(busy_), std::countr_zero(has_aside_));
    }
    return busy_ != 0;
  }

  TESSERA_INLINE void give_up() {
    for (LaneSet left = busy_; left != 0; left &= left - 1) {
      job_of_[std::countr_zero(left)]->found.complete = false;
    }
    for (NineJob& job : jobs_.subspan(started_)) job.found.complete = false;
  }

  NineLanes<Lanes> lanes_;
  std::span<NineJob> jobs_;
  std::uint64_t limit_;
  std::unique_ptr<Nine[]> aside_;  ///< Left unset: clearing it costs more than an easy puzzle.
  std::array<int, width> depth_{};
  std::array<NineJob*, width> job_of_{};
  std::size_t started_ = 0;
  LaneSet busy_ = 0;
  LaneSet has_aside_ = 0;
};

#if TESSERA_X86
TESSERA_AVX2 void search_in_lanes(IsaTag<Isa::avx2>, std::span<NineJob> jobs, std::uint64_t limit,
                                  const Control& control) {
  LaneSearch<SixteenLanes>(jobs, limit).run(control);
}
#endif

void search_in_lanes(IsaTag<Isa::portable>, std::span<NineJob> jobs, std::uint64_t limit,
                     const Control& control) {
  LaneSearch<EightLanes>(jobs, limit).run(control);
}

void search_alone(NineJob& job, std::uint64_t limit, const Control& control) {
  const Houses houses({3, 3});
  Board board(houses, std::vector<std::uint8_t>(81));
  for (int cell = 0; cell < 81; ++cell) board.keep(cell, job.cells[cell]);
  const SearchResult result = search(board, {.limit = limit}, control);
  job.found = result.found;
  if (result.found.solutions > 0) job.cells = nine_of({{3, 3}, result.solution});
}

}  // namespace

Nine nine_of(const Grid& puzzle) {
  static constexpr std::array<std::uint16_t, 10> candidates = {nine_digits, 1,  2,  4,   8,
                                                               16,          32, 64, 128, 256};
  Nine cells;
  for (int cell = 0; cell < 81; ++cell) cells[cell] = candidates[puzzle.cells[cell]];
  return cells;
}

Grid grid_of(const Nine& solution) {
  Grid grid{{3, 3}, std::vector<std::uint8_t>(81)};
  std::uint8_t* digits = grid.cells.data();
  for (int cell = 0; cell < 81; ++cell) {
    // Counts trailing zeros in a way that the compiler turns into vector instructions.
    const std::uint16_t bit = solution[cell];
    digits[cell] = 1 + ((bit & 0xAA) != 0) + 2 * ((bit & 0xCC) != 0) + 4 * ((bit & 0xF0) != 0) +
                   8 * (bit >> 8);
  }
  return grid;
}

void search_nines(std::span<NineJob> jobs, std::uint64_t limit, const Control& control, Isa isa) {
  assert(limit > 0);
  for (NineJob& job : jobs) job.found = {};
  dispatch(isa, [&](auto set) { search_in_lanes(set, jobs, limit, control); });
  for (NineJob& job : jobs) {
    if (has_stalled(job)) search_alone(job, limit, control);
  }
}

}  // namespace tessera::sudoku::solver
