#include <algorithm>
#include <optional>
#include <unordered_set>

#include "core/jobs.hpp"
#include "core/random.hpp"
#include "sudoku/generator/four.hpp"
#include "sudoku/generator/workshop.hpp"
#include "tessera/error.hpp"
#include "tessera/sudoku_generate.hpp"

namespace tessera::sudoku {
namespace {

constexpr int most_repeats_in_a_row = 10'000;
constexpr int largest_minimal_size = 16;
/// What a set of fingerprints takes for each, at its worst: while it grows.
constexpr std::size_t bytes_per_puzzle = 56;

void refuse_if_out_of_reach(const Recipe& recipe) {
  validate(recipe.box);
  if (recipe.minimal && recipe.box.size() > largest_minimal_size) {
    throw InputError("minimal puzzles go up to 16x16: proving a larger one minimal takes too long");
  }
  const bool only_easy = std::all_of(recipe.levels.begin(), recipe.levels.end(),
                                     [](Level level) { return level == Level::easy; });
  if (recipe.box.size() == 4 && !only_easy) throw InputError("every 4x4 puzzle is easy");
}

/// Two puzzles with one fingerprint cost the later its place, and nothing else.
std::uint64_t fingerprint(const Grid& puzzle) {
  std::uint64_t hash = 0;
  for (const std::uint8_t digit : puzzle.cells) hash = mix(hash + digit + 1);
  return hash;
}

/// Makes puzzles by number on several threads, and passes on those that are new.
class Run {
 public:
  Run(const Recipe& recipe, std::uint64_t count, const std::function<void(const Grid&)>& deliver,
      const Control& control)
      : recipe_(recipe), wanted_(count), deliver_(deliver), control_(control) {}

  Generation finish() {
    const auto make = [this](Batch batch, unsigned) {
      batch.puzzles = generator::make_puzzles(recipe_, batch.first, batch.count, control_);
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
  struct Batch {
    std::uint64_t first;
    int count;
    std::vector<Grid> puzzles;
  };

  std::optional<Batch> next_batch() {
    if (unplanned_ == 0) return std::nullopt;
    // Batches start small, since a recipe that must be given up costs that for each of a batch.
    const std::uint64_t largest = recipe_.box.size() <= 9 ? 128 : 1;
    const std::uint64_t ramp = std::clamp<std::uint64_t>(seen_.size(), 1, largest);
    const std::uint64_t count = std::min(ramp, unplanned_);
    unplanned_ -= count;
    begun_ += count;
    return Batch{begun_ - count, static_cast<int>(count), {}};
  }

  bool pass_on(const Batch& batch) {
    for (const Grid& puzzle : batch.puzzles) {
      if (seen_.size() >= control_.memory_bytes / bytes_per_puzzle) return end(Generation::stopped);
      if (seen_.insert(fingerprint(puzzle)).second) {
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

  const Recipe& recipe_;
  std::uint64_t wanted_;
  const std::function<void(const Grid&)>& deliver_;
  const Control& control_;
  std::unordered_set<std::uint64_t> seen_;
  std::uint64_t begun_ = 0;
  std::uint64_t unplanned_ = 0;
  int repeats_ = 0;
  Generation ending_ = Generation::complete;
};

}  // namespace

Generation generate(const Recipe& recipe, std::uint64_t count,
                    const std::function<void(const Grid&)>& deliver, const Control& control) {
  refuse_if_out_of_reach(recipe);
  if (count == 0) return Generation::complete;
  if (recipe.box.size() == 4) return generator::list_fours(recipe, count, deliver, control);
  return Run(recipe, count, deliver, control).finish();
}

}  // namespace tessera::sudoku
