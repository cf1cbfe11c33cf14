#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cli/io/files.hpp"

namespace tessera::cli {

/// A problem's input: its arguments or, with none or just "-", standard input.
struct ContestInput {
  std::vector<std::string> arguments;

  [[nodiscard]] bool is_standard_input() const;

  /// Each argument is a line.
  [[nodiscard]] std::string text() const;

  /// Returns `action(text())`. A fault in standard input is reported with its line.
  template <class Action>
  auto read(Action action) const {
    if (!is_standard_input()) return action(text());
    return blaming_file("-", [&] { return action(text()); });
  }

  /// The one number given, from `low` to `high`, or `fallback` if none is.
  [[nodiscard]] std::uint64_t number_or(std::uint64_t fallback, std::uint64_t low,
                                        std::uint64_t high) const;
};

}  // namespace tessera::cli
