#pragma once

#include <string>
#include <vector>

#include "cli/manual/outline.hpp"
#include "formats/tetromino/file.hpp"

namespace tessera::cli {

/// One page for a program and all its commands.
std::string man_page(const std::vector<Topic>& topics);

/// The page of a drop-in program.
std::string man_page(const formats::Subject& subject);

}  // namespace tessera::cli
