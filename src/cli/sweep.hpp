#pragma once

#include "cli/limits.hpp"
#include "cli/picture.hpp"
#include "cli/puzzle_input.hpp"
#include "tessera/design.hpp"

// The flags of `count` that make it a table of counts.

namespace tessera::cli {

struct LongCountFlags;

/// Adds --each, --by-pieces and --board.
void add_sweep_options(Command& command, SweepOptions& options);

bool is_sweep(const SweepOptions& options);

/// Throws InputError for a sweep with the flags of a long count.
void check_sweep_flags(const SweepOptions& options, const LongCountFlags& long_count);

/// Commits the output.
Exit run_sweep(const Question& question, SweepOptions options, const Limits& limits, bool stats,
               Output& output);

}  // namespace tessera::cli
