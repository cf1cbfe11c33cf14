#pragma once

#include <string>

#include "cli/limits.hpp"
#include "cli/puzzle_input.hpp"

namespace tessera::cli {

void add_apart_option(Command& command, bool& apart);

/// Throws InputError for a problem without a board. Without `apart`, suggests it for a solid, or
/// turns it on for one that has sliding moves if `wants_moves`.
void settle_apart(Question& question, bool apart, bool wants_moves = false);

/// As `Supervisor::cause_of_stop`, which cannot know that a search of moves ran out of memory.
std::string cause_of_stop(const Supervisor& supervisor, const Question& question);

}  // namespace tessera::cli
