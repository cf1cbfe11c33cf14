#include "sudoku/solver/nine.hpp"

#include <bit>
#include <memory>

#include "core/jobs.hpp"
#include "sudoku/solver/nine_branch.hpp"
#include "sudoku/solver/nine_sweep.hpp"

namespace tessera::sudoku::solver {
namespace {

constexpr unsigned sweeps_between_polls = 4096;

template <class Digits>
class LaneSearch {
 public:
  TESSERA_INLINE LaneSearch(std::span<NineJob> jobs, std::uint64_t limit)
      : jobs_(jobs), limit_(limit), aside_(new Nine[width * deepest]) {}

  TESSERA_INLINE void run(const Control& control) {
    for (NineJob& job : jobs_) job.found = {};
    for (unsigned sweeps = 1; employ_idle_lanes(); ++sweeps) {
      if (sweeps % sweeps_between_polls == 0 && must_stop(control)) return give_up();
      typename NineLanes<Digits>::Findings found;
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
  static constexpr int width = lane_count<Digits>;
  static constexpr LaneSet all_lanes = (1U << width) - 1;
  /// Each guess fills a cell, and `guess` uses one more place while it looks at the grid.
  static constexpr int deepest = 82;

  TESSERA_INLINE Nine& aside(int lane, int depth) { return aside_[depth * width + lane]; }

  TESSERA_INLINE void copy_aside(int lane) { lanes_.read(lane, aside(lane, depth_[lane])); }

  /// Tries the lowest candidate of a cell, and keeps the copy aside without it.
  TESSERA_INLINE void guess(int lane) {
    Nine& rest = aside(lane, depth_[lane]);
    const int cell = cell_to_guess<Digits>(rest);
    const std::uint16_t others = rest[cell] & (rest[cell] - 1);
    if (others == 0) return;  // The sweep left no open cell: the next gives its verdict.
    lanes_.write(lane, cell, rest[cell] ^ others);
    rest[cell] = others;
    ++depth_[lane];
    has_aside_ |= 1U << lane;
  }

  TESSERA_INLINE void record_solution(int lane) {
    NineJob* job = job_of_[lane];
    if (job->found.solutions == limit_) return;
    if (++job->found.solutions == 1) lanes_.read(lane, job->cells);
    if (job->found.solutions < limit_) return;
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

  NineLanes<Digits> lanes_;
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
TESSERA_AVX2 void search_with_avx2(std::span<NineJob> jobs, std::uint64_t limit,
                                   const Control& control) {
  LaneSearch<SixteenLanes>(jobs, limit).run(control);
}
#endif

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

void search_nines(std::span<NineJob> jobs, std::uint64_t limit, const Control& control,
                  [[maybe_unused]] Isa isa) {
#if TESSERA_X86
  if (isa == Isa::avx2) return search_with_avx2(jobs, limit, control);
#endif
  LaneSearch<EightLanes>(jobs, limit).run(control);
}

}  // namespace tessera::sudoku::solver
