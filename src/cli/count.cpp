#include <memory>

#include "cli/apart.hpp"
#include "cli/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/limits.hpp"
#include "cli/long_count/long_count.hpp"
#include "cli/no_solution.hpp"
#include "cli/puzzle_input.hpp"
#include "cli/sweep.hpp"
#include "tessera/json.hpp"

namespace tessera::cli {
namespace {

struct CountFlags {
  PuzzleFlags puzzle;
  Limits limits;
  LongCountFlags long_count;
  SweepOptions sweep;
  OutputFlags output{{"text", "json", "csv", "svg", "png"}};
  std::string why;
  bool apart = false;
  bool stats = false;
};

Exit cut_short(Supervisor& supervisor, const std::string& cause) {
  supervisor.clear_progress();
  print_note("incomplete: " + cause);
  return Exit::cut_short;
}

Exit print_estimate(const std::optional<pack::Plan>& plan, Output& output, Supervisor& supervisor) {
  const std::optional<Estimate> estimate =
      plan ? pack::estimate(*plan, supervisor.control()) : std::nullopt;
  if (!estimate) return cut_short(supervisor, supervisor.cause_of_stop());
  supervisor.clear_progress();
  output.write(output.format() == "json" ? estimate_json(*estimate) : estimate_text(*estimate));
  return Exit::answered;
}

/// Only JSON goes to standard output: a bare number there would pass for the answer, and anything
/// in place of a shard for a shard.
Exit print_lower_bound(const Count& found, bool can_resume, const Question& question,
                       const CountFlags& flags, Output& output, Supervisor& supervisor) {
  supervisor.clear_progress();
  if (output.format() == "json" && !flags.long_count.shard) output.write(count_json(found));
  return cut_short(supervisor, cause_of_stop(supervisor, question) + "; there are at least " +
                                   found.solutions + " solutions" +
                                   (can_resume ? "; run it again to resume" : ""));
}

Exit count_once(const Question& question, const CountFlags& flags, Output& output) {
  const LongCountFlags& long_count = flags.long_count;
  if (long_count.estimate) warn_if_given("--stats", "an estimate makes no count to report on");
  if (long_count.shard && flags.output.format == "text")
    warn_if_given("--format", "a shard is always JSON");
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
  if (long_count.estimate) return print_estimate(plan, output, supervisor);

  formats::CountRecord record;
  if (plan) record = count_with_checkpoint(*plan, question.symmetry, saved, long_count, supervisor);
  const Count found = plan ? pack::result_of(*plan, record.tally) : Count{"0"};
  supervisor.clear_progress();
  if (flags.stats) print_note(supervisor.effort(found.nodes));
  const bool can_resume = saved || (plan && long_count.checkpoint);
  if (!found.complete)
    return print_lower_bound(found, can_resume, question, flags, output, supervisor);
  if (long_count.shard) {
    output.write(formats::shard_json(record));
    return Exit::answered;
  }
  const std::string refutation = found.solutions == "0" ? report.give(supervisor.control()) : "";
  output.write(output.format() == "json" ? count_json(found, refutation) : found.solutions + '\n');
  return Exit::answered;
}

Exit run_count(const CountFlags& flags) {
  check_long_count_flags(flags.long_count, flags.apart);
  check_sweep_flags(flags.sweep, flags.long_count);
  PuzzleFlags puzzle = flags.puzzle;
  puzzle.needs_board = flags.sweep.boards.empty();
  Question question = load_question(puzzle);
  settle_apart(question, flags.apart);
  Output output(flags.output);
  if (is_sweep(flags.sweep)) {
    return blaming_file(puzzle.path, [&] {
      return run_sweep(question, flags.sweep, flags.limits, flags.stats, output);
    });
  }
  if (output.format() != "text" && output.format() != "json") {
    throw InputError("only a sweep is written as " + output.format() +
                     ": add --each, --by-pieces or --board");
  }
  const Exit exit = count_once(question, flags, output);
  if (exit == Exit::answered || (output.format() == "json" && !flags.long_count.shard)) {
    output.commit();
  }
  return exit;
}

}  // namespace

void add_count(Command& root) {
  const auto flags = std::make_shared<CountFlags>();
  Command& command =
      root.command("count", "Count the solutions of a packing puzzle",
                   {"tessera count examples/pentominoes-6x10.toml --distinct",
                    "tessera count examples/calendar.toml --leave May --leave 1",
                    "tessera count examples/calendar.toml --each month,day -o year.svg",
                    "tessera count examples/burr.toml --distinct --apart",
                    "tessera count examples/bedlam.toml --checkpoint bedlam.checkpoint"});
  add_puzzle_options(command, flags->puzzle);
  add_apart_option(command, flags->apart);
  add_why_option(command, flags->why);
  add_limit_options(command, flags->limits);
  add_long_count_options(command, flags->long_count);
  add_sweep_options(command, flags->sweep);
  add_output_options(command, flags->output);
  command.flag("--stats", flags->stats, "Report the search's effort on standard error");
  command.run = [flags] { return run_count(*flags); };
}

}  // namespace tessera::cli
