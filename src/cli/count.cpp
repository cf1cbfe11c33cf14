#include <memory>

#include "cli/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/limits.hpp"
#include "cli/long_count/long_count.hpp"
#include "cli/puzzle_input.hpp"
#include "formats/long_count/record.hpp"

namespace tessera::cli {
namespace {

struct CountFlags {
  PuzzleFlags puzzle;
  Limits limits;
  LongCountFlags long_count;
  bool stats = false;
};

/// Nothing goes to standard output: a bare number there would pass for the answer.
Exit cut_short(Supervisor& supervisor, const std::string& known = "") {
  supervisor.clear_progress();
  print_note("incomplete: " + supervisor.cause_of_stop() + known);
  return Exit::cut_short;
}

Exit run_count(const CountFlags& flags) {
  check_long_count_flags(flags.long_count);
  const Question question = load_question(flags.puzzle);
  Supervisor supervisor(flags.limits);
  const std::optional<pack::Plan> plan =
      blaming_file(flags.puzzle.path, [&] { return plan_for(question, supervisor.control()); });
  if (!plan) return cut_short(supervisor, "; there are at least 0 solutions");
  if (flags.long_count.estimate) {
    return print_estimate(*plan, supervisor) ? Exit::answered : cut_short(supervisor);
  }

  const pack::Tally tally =
      count_with_checkpoint(*plan, question.symmetry, flags.long_count, supervisor);
  const Count found = pack::result_of(*plan, tally);
  supervisor.clear_progress();
  if (flags.stats) print_note(supervisor.effort(found.nodes));
  if (!found.complete) {
    return cut_short(supervisor,
                     "; there are at least " + found.solutions + " solutions" +
                         (flags.long_count.checkpoint ? "; run it again to resume" : ""));
  }
  if (const std::optional<pack::Shard>& shard = flags.long_count.shard) {
    print(formats::shard_json({formats::identity_of(*plan, question.symmetry), *shard, tally}));
    return Exit::answered;
  }
  if (found.solutions == "0") report_no_solution(question);
  print(found.solutions + '\n');
  return Exit::answered;
}

}  // namespace

void add_count(Command& root) {
  const auto flags = std::make_shared<CountFlags>();
  Command& command =
      root.command("count", "Count the solutions of a packing puzzle",
                   {"tessera count examples/pentominoes-6x10.toml --distinct",
                    "tessera count examples/calendar.toml --leave May --leave 1",
                    "tessera count examples/bedlam.toml --checkpoint bedlam.checkpoint"});
  add_puzzle_options(command, flags->puzzle);
  add_limit_options(command, flags->limits);
  add_long_count_options(command, flags->long_count);
  command.flag("--stats", flags->stats, "Report the search's effort on standard error");
  command.run = [flags] { return run_count(*flags); };
}

}  // namespace tessera::cli
