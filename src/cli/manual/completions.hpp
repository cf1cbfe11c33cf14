#pragma once

#include <string>
#include <vector>

#include "cli/manual/outline.hpp"

// Scripts that complete the commands, options and values of `tessera`.

namespace tessera::cli {

std::string bash_completions(const std::vector<Topic>& topics);
std::string zsh_completions(const std::vector<Topic>& topics);
std::string fish_completions(const std::vector<Topic>& topics);

}  // namespace tessera::cli
