#include "cli/terminal.hpp"

#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include <fmt/core.h>
#include <unistd.h>

namespace tessera::cli {
namespace {

constexpr std::string_view erase_line = "\r\x1b[K";

bool is_capable_terminal(int descriptor) {
  const char* term = std::getenv("TERM");
  return isatty(descriptor) != 0 && (term == nullptr || std::string_view(term) != "dumb");
}

}  // namespace

std::string rough_duration(double seconds) {
  if (seconds < 10) return fmt::format("{:.1f} s", seconds);
  if (seconds < 120) return fmt::format("{:.0f} s", seconds);
  if (seconds < 2 * 3600) return fmt::format("{:.0f} min", seconds / 60);
  if (seconds < 2 * 86400) return fmt::format("{:.1f} h", seconds / 3600);
  if (seconds < 730 * 86400) return fmt::format("{:.0f} days", seconds / 86400);
  return fmt::format("{:.3g} years", seconds / (365.25 * 86400));
}

bool output_has_colour() {
  const char* no_colour = std::getenv("NO_COLOR");
  return (no_colour == nullptr || *no_colour == '\0') && is_capable_terminal(STDOUT_FILENO);
}

void ProgressLine::show(const Progress& progress) {
  if (!first_fraction_) first_fraction_ = progress.fraction;
  const double seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
  if (seconds < next_seconds_) return;
  next_seconds_ = seconds + 0.25;
  if (!is_capable_terminal(STDERR_FILENO)) return;

  std::string line = fmt::format("{}searching for {}", erase_line, rough_duration(seconds));
  if (progress.solutions > 0) line += fmt::format(", {} found", progress.solutions);
  if (progress.fraction && *progress.fraction > *first_fraction_) {
    const double left =
        seconds * (1 - *progress.fraction) / (*progress.fraction - *first_fraction_);
    line += fmt::format(", {:.1f}%, about {} left", 100 * *progress.fraction, rough_duration(left));
  } else {
    line += fmt::format(", {} nodes", progress.nodes);
  }
  std::fputs(line.c_str(), stderr);
  visible_ = true;
}

void ProgressLine::clear() {
  if (visible_.exchange(false)) std::fwrite(erase_line.data(), 1, erase_line.size(), stderr);
}

}  // namespace tessera::cli
