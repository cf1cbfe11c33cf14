#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_set>
#include <vector>

#include "core/jobs.hpp"
#include "tessera/sudoku_generate.hpp"

namespace tessera::sudoku::generator {

/// Makes puzzles by number on several threads, and passes on those that are new.
template <class Made>
class Run {
 public:
  struct Source {
    /// `count` puzzles numbered from `first`, or fewer if the next was given up or stopped.
    std::function<std::vector<Made>(std::uint64_t first, int count)> make;
    /// Two puzzles with one fingerprint cost the later its place, and nothing else.
    std::uint64_t (*fingerprint)(const Made&);
    std::uint64_t largest_batch = 1;
  };

  Run(Source source, std::uint64_t count, const std::function<void(const Made&)>& deliver,
      const Control& control)
      : source_(std::move(source)), wanted_(count), deliver_(deliver), control_(control) {}

  Generation finish() {
    const auto make = [this](Batch batch, unsigned) {
      batch.puzzles = source_.make(batch.first, batch.count);
      return batch;
    };
    // Only as many as are missing are begun, so repeats call for another pass.
    while (ending_ == Generation::complete && seen_.size() < wanted_) {
      unplanned_ = wanted_ - seen_.size();
      run_in_order(
          thread_count(control_), [this] { return next_batch(); }, make,
          [this](const Batch& batch) { return pass_on(batch); });
    }
    return ending_;
  }

 private:
  static constexpr int most_repeats_in_a_row = 10'000;
  /// What a set of fingerprints takes for each, at its worst: while it grows.
  static constexpr std::size_t bytes_per_puzzle = 56;

  struct Batch {
    std::uint64_t first;
    int count;
    std::vector<Made> puzzles;
  };

  std::optional<Batch> next_batch() {
    if (unplanned_ == 0) return std::nullopt;
    // Batches start small, since a recipe that must be given up costs that for each of a batch.
    const std::uint64_t ramp = std::clamp<std::uint64_t>(seen_.size(), 1, source_.largest_batch);
    const std::uint64_t count = std::min(ramp, unplanned_);
    unplanned_ -= count;
    begun_ += count;
    return Batch{begun_ - count, static_cast<int>(count), {}};
  }

  bool pass_on(const Batch& batch) {
    for (const Made& puzzle : batch.puzzles) {
      if (seen_.size() >= control_.memory_bytes / bytes_per_puzzle) return end(Generation::stopped);
      if (seen_.insert(source_.fingerprint(puzzle)).second) {
        repeats_ = 0;
        deliver_(puzzle);
      } else if (++repeats_ == most_repeats_in_a_row) {
        return end(Generation::ran_out);
      }
    }
    if (std::ssize(batch.puzzles) == batch.count) return true;
    return end(must_stop(control_) ? Generation::stopped : Generation::gave_up);
  }

  bool end(Generation ending) {
    ending_ = ending;
    return false;
  }

  Source source_;
  std::uint64_t wanted_;
  const std::function<void(const Made&)>& deliver_;
  const Control& control_;
  std::unordered_set<std::uint64_t> seen_;
  std::uint64_t begun_ = 0;
  std::uint64_t unplanned_ = 0;
  int repeats_ = 0;
  Generation ending_ = Generation::complete;
};

}  // namespace tessera::sudoku::generator
