#include <cerrno>
#include <chrono>
#include <utility>

#include <fmt/core.h>
#include <sys/stat.h>

#include "cli/io/files.hpp"
#include "cli/io/stop.hpp"
#include "cli/long_count/long_count.hpp"

namespace tessera::cli {
namespace {

using Clock = std::chrono::steady_clock;

void refuse_foreign(const std::string& path, const formats::CountRecord& found,
                    const formats::CountRecord& wanted, const pack::Plan& plan) {
  if (auto other = formats::difference(found.identity, wanted.identity)) {
    if (formats::differ_in_version(found.identity, wanted.identity)) {
      *other += "; leave out --split-version to resume it";
    }
    throw FileError(path, "this checkpoint is for " + *other);
  }
  if (found.shard != wanted.shard) {
    throw FileError(path,
                    fmt::format("this checkpoint is for shard {}/{}, not {}/{}", found.shard.number,
                                found.shard.count, wanted.shard.number, wanted.shard.count));
  }
  if (!found.tally.fits(plan))
    throw FileError(path, "this checkpoint is damaged: its jobs are wrong");
}

}  // namespace

std::optional<formats::CountRecord> load_checkpoint(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) {
    if (errno == ENOENT) return std::nullopt;
  } else if (!S_ISREG(status.st_mode)) {
    throw FileError(path, "a checkpoint must be an ordinary file");
  }
  const std::string bytes = read_file(path, formats::max_checkpoint_mebibytes);
  formats::CountRecord saved = blaming_file(path, [&] { return formats::read_checkpoint(bytes); });
  if (saved.identity.split_version > pack::newest_split_version) {
    throw FileError(path, fmt::format("this checkpoint is for another split (version {}); this "
                                      "program knows versions up to {}",
                                      saved.identity.split_version, pack::newest_split_version));
  }
  return saved;
}

formats::CountRecord count_with_checkpoint(const pack::Plan& plan, Symmetry symmetry,
                                           const std::optional<formats::CountRecord>& saved,
                                           const LongCountFlags& flags, Supervisor& supervisor) {
  pack::Counting counting{flags.shard.value_or(pack::Shard{})};
  formats::CountRecord record{formats::identity_of(plan, symmetry), counting.shard, {}};
  if (!plan.apart) {
    record.identity.split_version =
        flags.split_version.value_or(saved ? saved->identity.split_version : plan.split_version);
  }
  pack::Tally& tally = record.tally;
  if (!flags.checkpoint) {
    pack::run_count(plan, tally, counting, supervisor.control());
    return record;
  }

  const std::string& path = *flags.checkpoint;
  if (saved) {
    refuse_foreign(path, *saved, record, plan);
    tally = saved->tally;
    if (tally.is_finished(plan)) return record;
    print_note(fmt::format("{}: resuming at job {} of {}", path,
                           tally.next_job + 1 - tally.running.size(), plan.jobs));
  }

  Clock::time_point last_save;
  const auto save = [&](const pack::Tally& reached) {
    write_file(path, formats::checkpoint_json({record.identity, record.shard, reached}));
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
    print_note(
        path +
        ": a count by memo or clusters is saved only when it ends; if stopped, it will start over");
  };
  const Reprieve reprieve;
  save(tally);
  pack::run_count(plan, tally, counting, supervisor.control());
  save(tally);
  return record;
}

}  // namespace tessera::cli
