#include "assembly/plan.hpp"
#include "cli/long_count/long_count.hpp"
#include "formats/text/lines.hpp"
#include "tessera/error.hpp"

namespace tessera::cli {
namespace {

pack::Shard parse_shard(const std::string& text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos) {
    throw InputError(formats::in_quotes(text) + " is not a shard, such as 3/64");
  }
  const std::uint64_t count = parse_number(text.substr(slash + 1), 1, formats::max_shards);
  return {static_cast<int>(parse_number(text.substr(0, slash), 1, count)), static_cast<int>(count)};
}

}  // namespace

void add_long_count_options(Command& command, LongCountFlags& flags) {
  command.option("--checkpoint", "FILE", "Save the count here as it goes, and resume from it",
                 [&flags](const std::string& path) {
                   if (path.empty() || path == "-") throw InputError("a checkpoint must be a file");
                   flags.checkpoint = path;
                 });
  command.option(
      "--checkpoint-every", "TIME", "Time between saves (default: 1 second)",
      [&flags](const std::string& time) { flags.checkpoint_seconds = parse_seconds(time); });
  command.option("--shard", "I/N", "Count share I of N, from 1, and print it as JSON for `merge`",
                 [&flags](const std::string& text) { flags.shard = parse_shard(text); });
  command.number("--split-version", "N", flags.split_version, 1, pack::newest_split_version,
                 "Cut the count into jobs by these rules, to finish an older set of shards");
  command.flag("--estimate", flags.estimate, "Predict the solutions and the time from samples");
}

void add_count_format_option(Command& command, std::string& format) {
  command.choice("--format", "FORMAT", format, {"text", "json"}, "What to write (default: text)");
}

void check_long_count_flags(const LongCountFlags& flags, bool apart) {
  if (apart && flags.estimate) {
    throw InputError("--estimate samples assemblies without taking them apart: leave out --apart");
  }
  if (apart) warn_if_given("--split-version", "a count with --apart is cut into jobs in one way");
  if (flags.estimate && (flags.checkpoint || flags.shard)) {
    throw InputError("--estimate is for the whole count: leave out --checkpoint and --shard");
  }
  if (flags.checkpoint_seconds && !flags.checkpoint) {
    throw InputError("--checkpoint-every needs --checkpoint");
  }
}

std::optional<pack::Plan> plan_for(const Question& question, const LongCountFlags& flags,
                                   const std::optional<formats::CountRecord>& saved,
                                   const Control& control) {
  const pack::Planning planning{flags.split_version.value_or(saved ? saved->identity.split_version
                                                                   : pack::newest_split_version),
                                flags.checkpoint || flags.shard};
  if (const Puzzle* puzzle = std::get_if<Puzzle>(&question.problem)) {
    if (question.apart) return assembly::plan_count(*puzzle, question.symmetry, planning, control);
    return pack::plan_count(*puzzle, question.symmetry, planning, control);
  }
  return pack::plan_count(std::get<ExactCover>(question.problem), planning, control);
}

}  // namespace tessera::cli
