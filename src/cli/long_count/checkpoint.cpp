#include <cerrno>
#include <chrono>
#include <utility>

#include <fmt/core.h>
#include <sys/stat.h>

#include "cli/io/files.hpp"
#include "cli/long_count/long_count.hpp"
#include "formats/long_count/record.hpp"

namespace tessera::cli {
namespace {

using Clock = std::chrono::steady_clock;

/// The tally in a checkpoint of the same count as `wanted`, if the file exists.
std::optional<pack::Tally> load(const std::string& path, const formats::CountRecord& wanted,
                                const pack::Plan& plan) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) {
    if (errno == ENOENT) return std::nullopt;
  } else if (!S_ISREG(status.st_mode)) {
    throw FileError(path, "a checkpoint must be an ordinary file");
  }
  const std::string bytes = read_file(path, formats::max_checkpoint_mebibytes);
  formats::CountRecord found = blaming_file(path, [&] { return formats::read_checkpoint(bytes); });
  if (const auto other = formats::difference(found.identity, wanted.identity)) {
    throw FileError(path, "this checkpoint is for " + *other);
  }
  if (found.shard != wanted.shard) {
    throw FileError(path,
                    fmt::format("this checkpoint is for shard {}/{}, not {}/{}", found.shard.number,
                                found.shard.count, wanted.shard.number, wanted.shard.count));
  }
  if (!found.tally.fits(plan))
    throw FileError(path, "this checkpoint is damaged: its jobs are wrong");
  return std::move(found.tally);
}

}  // namespace

pack::Tally count_with_checkpoint(const pack::Plan& plan, Symmetry symmetry,
                                  const LongCountFlags& flags, Supervisor& supervisor) {
  pack::Tally tally;
  pack::Counting counting{flags.shard.value_or(pack::Shard{})};
  if (!flags.checkpoint) {
    pack::run_count(plan, tally, counting, supervisor.control());
    return tally;
  }

  const std::string& path = *flags.checkpoint;
  const formats::CountIdentity identity = formats::identity_of(plan, symmetry);
  if (std::optional<pack::Tally> saved = load(path, {identity, counting.shard, {}}, plan)) {
    if (saved->is_finished(plan)) return std::move(*saved);
    tally = std::move(*saved);
    print_note(fmt::format("{}: resuming at job {} of {}", path,
                           tally.next_job + 1 - tally.running.size(), plan.jobs));
  }

  Clock::time_point last_save;
  const auto save = [&](const pack::Tally& reached) {
    write_file(path, formats::checkpoint_json({identity, counting.shard, reached}));
    last_save = Clock::now();
  };
  const std::chrono::duration<double> interval(flags.checkpoint_seconds.value_or(1));
  counting.on_change = [&](const pack::Tally& reached) {
    if (Clock::now() - last_save >= interval) save(reached);
  };
  bool warned = false;
  counting.on_memo = [&] {
    if (tally.next_job > 0) save(tally);
    if (std::exchange(warned, true)) return;
    supervisor.clear_progress();
    print_note(path +
               ": a count by memo is saved only when it ends; if stopped, it will start over");
  };
  save(tally);
  pack::run_count(plan, tally, counting, supervisor.control());
  save(tally);
  return tally;
}

}  // namespace tessera::cli
