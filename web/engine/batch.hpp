#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>

#include <nlohmann/json.hpp>

#include "binding.hpp"

namespace tessera::web {

/// The next few solutions after the first `skip`. `search(take, control)` lists them all,
/// and returns a Listing.
template <class Search>
Json next_solutions(std::uint64_t skip, const Control& control, Search search) {
  using Clock = std::chrono::steady_clock;
  constexpr std::size_t most_solutions = 64;
  // How long a solution that has been found waits for others to join it.
  constexpr auto patience = std::chrono::milliseconds(50);

  Json solutions = Json::array();
  Clock::time_point due = Clock::time_point::max();
  std::atomic<bool> enough = false;
  Control batching = control;
  batching.stop = &enough;
  batching.on_progress = [&](const Progress& progress) {
    if (Clock::now() >= due) enough = true;
    control.on_progress(progress);
  };
  const auto take = [&](const auto& solution) {
    if (skip > 0) {
      --skip;
      return true;
    }
    if (solutions.empty()) due = Clock::now() + patience;
    solutions.push_back(solution);
    if (solutions.size() == most_solutions) enough = true;
    return !enough;
  };
  const bool finished = search(take, batching).complete && !enough;
  return {{"solutions", solutions}, {"finished", finished}};
}

}  // namespace tessera::web
