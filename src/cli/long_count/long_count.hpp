#pragma once

#include <optional>
#include <string>

#include "cli/limits.hpp"
#include "cli/puzzle_input.hpp"
#include "pack/counting/tally.hpp"

namespace tessera::cli {

/// The flags of `count` for runs of hours or days.
struct LongCountFlags {
  std::optional<std::string> checkpoint;
  std::optional<double> checkpoint_seconds;
  std::optional<pack::Shard> shard;
  bool estimate = false;
};

void add_long_count_options(Command& command, LongCountFlags& flags);

/// Throws InputError for flags that do not go together.
void check_long_count_flags(const LongCountFlags& flags);

/// Nullopt if `control` stops it. Throws InputError.
std::optional<pack::Plan> plan_for(const Question& question, const Control& control);

/// Counts the shard, or everything, from and into the checkpoint if there is one. Throws FileError.
pack::Tally count_with_checkpoint(const pack::Plan& plan, Symmetry symmetry,
                                  const LongCountFlags& flags, Supervisor& supervisor);

/// Returns false if the supervisor stopped it first.
bool print_estimate(const pack::Plan& plan, Supervisor& supervisor);

}  // namespace tessera::cli
