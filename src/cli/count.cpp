#include <memory>

#include "cli/apart.hpp"
#include "cli/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/limits.hpp"
#include "cli/long_count/long_count.hpp"
#include "cli/no_solution.hpp"
#include "cli/puzzle_input.hpp"
#include "tessera/json.hpp"

namespace tessera::cli {
namespace {

struct CountFlags {
  PuzzleFlags puzzle;
  Limits limits;
  LongCountFlags long_count;
  std::string format;
  std::string why;
  bool apart = false;
  bool stats = false;
};

Exit cut_short(Supervisor& supervisor, const std::string& cause) {
  supervisor.clear_progress();
  print_note("incomplete: " + cause);
  return Exit::cut_short;
}

Exit print_estimate(const std::optional<pack::Plan>& plan, const CountFlags& flags,
                    Supervisor& supervisor) {
  const std::optional<Estimate> estimate =
      plan ? pack::estimate(*plan, supervisor.control()) : std::nullopt;
  if (!estimate) return cut_short(supervisor, supervisor.cause_of_stop());
  supervisor.clear_progress();
  print(flags.format == "json" ? estimate_json(*estimate) : estimate_text(*estimate));
  return Exit::answered;
}

/// Only JSON goes to standard output: a bare number there would pass for the answer, and anything
/// in place of a shard for a shard.
Exit print_lower_bound(const Count& found, bool can_resume, const Question& question,
                       const CountFlags& flags, Supervisor& supervisor) {
  supervisor.clear_progress();
  if (flags.format == "json" && !flags.long_count.shard) print(count_json(found));
  return cut_short(supervisor, cause_of_stop(supervisor, question) + "; there are at least " +
                                   found.solutions + " solutions" +
                                   (can_resume ? "; run it again to resume" : ""));
}

Exit run_count(const CountFlags& flags) {
  const LongCountFlags& long_count = flags.long_count;
  check_long_count_flags(long_count, flags.apart);
  if (long_count.estimate) warn_if_given("--stats", "an estimate makes no count to report on");
  if (long_count.shard && flags.format == "text")
    warn_if_given("--format", "a shard is always JSON");
  Question question = load_question(flags.puzzle);
  settle_apart(question, flags.apart);
  NoSolutionReport report(question, flags.why);
  Supervisor supervisor(flags.limits);
  const std::optional<formats::CountRecord> saved =
      long_count.checkpoint ? load_checkpoint(*long_count.checkpoint) : std::nullopt;
  const std::optional<pack::Plan> plan = blaming_file(flags.puzzle.path, [&] {
    return plan_for(question, long_count, saved, supervisor.control());
  });
  if (plan && plan->overlooks_colours) {
    print_note(
        "tessera: warning: split version 1 tells a coloured piece's placements apart by their "
        "cells alone, so this total may be too low; for the full one, count afresh, without an "
        "old checkpoint or --split-version");
  }
  if (long_count.estimate) return print_estimate(plan, flags, supervisor);

  formats::CountRecord record;
  if (plan) record = count_with_checkpoint(*plan, question.symmetry, saved, long_count, supervisor);
  const Count found = plan ? pack::result_of(*plan, record.tally) : Count{"0"};
  supervisor.clear_progress();
  if (flags.stats) print_note(supervisor.effort(found.nodes));
  const bool can_resume = saved || (plan && long_count.checkpoint);
  if (!found.complete) return print_lower_bound(found, can_resume, question, flags, supervisor);
  if (long_count.shard) {
    print(formats::shard_json(record));
    return Exit::answered;
  }
  const std::string refutation = found.solutions == "0" ? report.give(supervisor.control()) : "";
  print(flags.format == "json" ? count_json(found, refutation) : found.solutions + '\n');
  return Exit::answered;
}

}  // namespace

void add_count(Command& root) {
  const auto flags = std::make_shared<CountFlags>();
  Command& command =
      root.command("count", "Count the solutions of a packing puzzle",
                   {"tessera count examples/pentominoes-6x10.toml --distinct",
                    "tessera count examples/calendar.toml --leave May --leave 1",
                    "tessera count examples/burr.toml --distinct --apart",
                    "tessera count examples/bedlam.toml --checkpoint bedlam.checkpoint"});
  add_puzzle_options(command, flags->puzzle);
  add_apart_option(command, flags->apart);
  add_why_option(command, flags->why);
  add_limit_options(command, flags->limits);
  add_long_count_options(command, flags->long_count);
  add_count_format_option(command, flags->format);
  command.flag("--stats", flags->stats, "Report the search's effort on standard error");
  command.run = [flags] { return run_count(*flags); };
}

}  // namespace tessera::cli
