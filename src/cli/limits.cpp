#include "cli/limits.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include <fmt/core.h>

#include "cli/io/stop.hpp"
#include "core/jobs.hpp"
#include "formats/text/lines.hpp"
#include "tessera/error.hpp"

namespace tessera::cli {
namespace {

std::size_t parse_memory(const std::string& text) {
  constexpr double mega = 1 << 20;
  constexpr double giga = 1 << 30;
  const std::optional<double> bytes = parse_quantity(text, {{"", mega},
                                                            {"m", mega},
                                                            {"mb", mega},
                                                            {"mib", mega},
                                                            {"g", giga},
                                                            {"gb", giga},
                                                            {"gib", giga}});
  if (!bytes || *bytes < mega || *bytes > mega * giga) {
    throw InputError(formats::in_quotes(text) + " is not a size of 1M or more, such as 512M or 4G");
  }
  return static_cast<std::size_t>(*bytes);
}

}  // namespace

std::optional<double> parse_quantity(std::string text, std::initializer_list<Unit> units) {
  for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  double value = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || !(value > 0 && value < 1e15)) return std::nullopt;
  for (const Unit& unit : units) {
    if (unit.suffix == formats::trim(stop)) return value * unit.size;
  }
  return std::nullopt;
}

double parse_seconds(const std::string& text) {
  const std::optional<double> seconds =
      parse_quantity(text, {{"", 1}, {"ms", 1e-3}, {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}});
  if (!seconds) {
    throw InputError(formats::in_quotes(text) + " is not a time, such as 2.5, 250ms, 10m or 2h");
  }
  return std::min(*seconds, 1e9);  // Thirty years: the clock counts nanoseconds in 63 bits.
}

void add_threads_option(Command& command, unsigned& threads) {
  command.number("--threads", "N", threads, 1, 1024, "Threads to use (default: all usable cores)");
}

void add_time_limit_option(Command& command, Limits& limits) {
  command.option("--time-limit", "TIME", "Stop after so many seconds, or 250ms, 10m, 2h",
                 [&limits](const std::string& value) {
                   limits.seconds = parse_seconds(value);
                   set_time_limit(*limits.seconds);
                 });
}

void add_limit_options(Command& command, Limits& limits) {
  add_threads_option(command, limits.threads);
  add_time_limit_option(command, limits);
  command.option(
      "--memory", "SIZE", "Memory for all threads together, as 512M or 4G (default: 1G)",
      [&limits](const std::string& value) { limits.memory_bytes = parse_memory(value); });
}

Supervisor::Supervisor(const Limits& limits) {
  control_.stop = &stop_flag();
  control_.threads = limits.threads;
  control_.memory_bytes = limits.memory_bytes;
  control_.deadline = time_limit();
  if (!control_.deadline && limits.seconds) {
    control_.deadline = std::chrono::steady_clock::now() +
                        std::chrono::microseconds(static_cast<std::int64_t>(*limits.seconds * 1e6));
  }
  control_.on_progress = [this](const Progress& progress) { progress_.show(progress); };
}

std::string Supervisor::cause_of_stop() const {
  return must_stop(control_) ? Abandoned().what() : "the search gave up";
}

std::string Supervisor::effort(std::uint64_t nodes) const {
  const std::chrono::duration<double, std::milli> taken =
      std::chrono::steady_clock::now() - started_;
  return fmt::format("nodes {}\ntime {:.3f} ms", nodes, taken.count());
}

}  // namespace tessera::cli
