#pragma once

#include <optional>
#include <string>

#include "cli/limits.hpp"
#include "cli/puzzle_input.hpp"
#include "formats/long_count/record.hpp"
#include "pack/counting/estimate.hpp"

namespace tessera::cli {

/// The flags of `count` for runs of hours or days.
struct LongCountFlags {
  std::optional<std::string> checkpoint;
  std::optional<double> checkpoint_seconds;
  std::optional<pack::Shard> shard;
  std::optional<int> split_version;
  bool estimate = false;
};

void add_long_count_options(Command& command, LongCountFlags& flags);

/// `format` stays empty unless the option is given.
void add_count_format_option(Command& command, std::string& format);

/// Throws InputError for flags that do not go together.
void check_long_count_flags(const LongCountFlags& flags, bool apart);

/// Nullopt if there is no such file. Throws FileError.
std::optional<formats::CountRecord> load_checkpoint(const std::string& path);

/// Under the version that the flag names, or else the checkpoint's. Nullopt if `control` stops it.
std::optional<pack::Plan> plan_for(const Question& question, const LongCountFlags& flags,
                                   const std::optional<formats::CountRecord>& saved,
                                   const Control& control);

/// Counts the shard, or everything, into the checkpoint if there is one, going on from what was
/// `saved` there. Throws FileError.
formats::CountRecord count_with_checkpoint(const pack::Plan& plan, Symmetry symmetry,
                                           const std::optional<formats::CountRecord>& saved,
                                           const LongCountFlags& flags, Supervisor& supervisor);

std::string estimate_text(const Estimate& estimate);

}  // namespace tessera::cli
