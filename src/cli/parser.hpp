#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace tessera::cli {

/// Parses `arguments` against `root` and runs the command that they name, or prints the help or the
/// version. Throws InputError for bad usage.
Exit parse_and_run(const Command& root, const std::vector<std::string>& arguments);

}  // namespace tessera::cli
