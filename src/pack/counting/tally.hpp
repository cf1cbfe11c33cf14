#pragma once

#include <cstdint>
#include <functional>
#include <map>

#include "pack/counting/big_count.hpp"
#include "pack/counting/plan.hpp"

namespace tessera::pack {

/// One of `count` shares of a plan's jobs, which are dealt out in turn.
struct Shard {
  int number = 1;  ///< From 1.
  int count = 1;

  friend bool operator==(const Shard&, const Shard&) = default;
};

/// How far a count has come: all that it takes to go on from there.
struct Tally {
  BigCount sum;  ///< Not yet divided.
  std::uint64_t nodes = 0;
  std::size_t next_job = 0;  ///< Jobs before it are in `sum`, but for the rest of those running.
  std::map<std::size_t, Path> running;  ///< By job: where its rest begins; empty for its start.

  /// Whether its jobs are ones that the plan has.
  [[nodiscard]] bool fits(const Plan& plan) const;

  [[nodiscard]] bool is_finished(const Plan& plan) const {
    return next_job == plan.jobs && running.empty();
  }

  friend bool operator==(const Tally&, const Tally&) = default;
};

struct Counting {
  Shard shard = {};
  Isa isa = best_isa();
  /// Called every few milliseconds that the tally changes, never from two threads at once.
  std::function<void(const Tally&)> on_change = nullptr;
  /// Called when a count by memo or by clusters begins. It changes the tally only when it ends.
  std::function<void()> on_memo = nullptr;
};

/// Goes on from `tally` until the shard is finished or `control` stops it.
void run_count(const Plan& plan, Tally& tally, const Counting& counting, const Control& control);

Count result_of(const Plan& plan, const Tally& tally);

}  // namespace tessera::pack
