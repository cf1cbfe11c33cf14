#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "tessera/control.hpp"

namespace tessera::cli {

/// What the user allows a long search.
struct Limits {
  unsigned threads = 0;
  std::optional<double> seconds;
  std::size_t memory_bytes = Control{}.memory_bytes;
};

struct Unit {
  std::string_view suffix;  ///< In lower case.
  double size;
};

/// A positive number times its unit, or nullopt.
std::optional<double> parse_quantity(std::string text, std::initializer_list<Unit> units);

/// Seconds from "2.5", "250ms", "30s", "10m" or "2h". Throws InputError.
double parse_seconds(const std::string& text);

void add_threads_option(Command& command, unsigned& threads);

/// The limit counts from the start of the command, and bounds all its phases.
void add_time_limit_option(Command& command, Limits& limits);

/// Adds --threads, --time-limit and --memory.
void add_limit_options(Command& command, Limits& limits);

/// Gives a search the `Control` by which signals and limits stop it, and a terminal its progress.
class Supervisor {
 public:
  explicit Supervisor(const Limits& limits);
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;

  [[nodiscard]] const Control& control() const { return control_; }

  /// Call it before printing.
  void clear_progress() { progress_.clear(); }

  /// "interrupted" or "the time limit was reached", for a search that was cut short.
  [[nodiscard]] std::string cause_of_stop() const;

  /// Lines for --stats: the nodes, and the time since this was made.
  [[nodiscard]] std::string effort(std::uint64_t nodes) const;

 private:
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  Control control_;
  ProgressLine progress_;
};

}  // namespace tessera::cli
