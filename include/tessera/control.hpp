#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

namespace tessera {

/// How far a long search has come.
struct Progress {
  std::optional<double> fraction;  ///< An estimate from 0 to 1, where one can be made.
  std::uint64_t nodes = 0;
  std::uint64_t solutions = 0;
};

/// Bounds on a long search. They decide whether it finishes, never what a finished search answers.
struct Control {
  const std::atomic<bool>* stop = nullptr;  ///< Set it from any thread, or a signal handler.
  std::optional<std::chrono::steady_clock::time_point> deadline = std::nullopt;
  std::size_t memory_bytes = std::size_t{1} << 30;  ///< For all threads together.
  unsigned threads = 1;                             ///< 0 means one for each usable core.
  /// Like every callback: on the caller's thread if `threads` is 1, else on any, never two at once.
  std::function<void(const Progress&)> on_progress = nullptr;
};

}  // namespace tessera
