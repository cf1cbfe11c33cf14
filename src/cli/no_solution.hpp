#pragma once

#include <optional>
#include <string>

#include "cli/picture.hpp"
#include "cli/puzzle_input.hpp"

namespace tessera::cli {

/// Adds --why.
void add_why_option(Command& command, std::string& path);

/// Tells why a question has no solution. Make it before the search, so that a bad name for --why is
/// reported at once.
class NoSolutionReport {
 public:
  NoSolutionReport(const Question& question, const std::string& why_path);

  /// Warns if --why was given for nothing.
  ~NoSolutionReport();

  /// Writes the reasons and evidence to standard error and to the file of --why, and returns them
  /// as `refutation_json` does.
  std::string give(const Control& control);

 private:
  const Question& question_;
  std::optional<Output> why_;
  bool given_ = false;
};

}  // namespace tessera::cli
