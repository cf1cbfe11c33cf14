#pragma once

#include <atomic>
#include <chrono>
#include <optional>
#include <string>

#include "cli/io/stop.hpp"
#include "tessera/control.hpp"

namespace tessera::cli {

/// Such as "40 s", "12 min" or "3 days".
std::string rough_duration(double seconds);

/// True when standard output is a terminal that shows colour, and NO_COLOR is not set.
bool output_has_colour();

/// A line of progress on standard error, shown after the first second and only on a terminal.
class ProgressLine {
 public:
  ProgressLine() = default;
  ~ProgressLine() { clear(); }
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;

  void show(const Progress& progress);
  void clear();

 private:
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  double next_seconds_ = 1;
  std::optional<double> first_fraction_;  ///< A resumed search does not start from nothing.
  std::atomic<bool> visible_ = false;
  Cleanup cleanup_{[this] { clear(); }};
};

}  // namespace tessera::cli
