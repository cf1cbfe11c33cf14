#include <memory>

#include "cli/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/limits.hpp"
#include "cli/puzzle_input.hpp"

namespace tessera::cli {
namespace {

struct CountFlags {
  PuzzleFlags puzzle;
  Limits limits;
  bool stats = false;
};

Count count_solutions(const Question& question, const Control& control) {
  if (const Puzzle* puzzle = std::get_if<Puzzle>(&question.problem)) {
    return count(*puzzle, question.symmetry, control);
  }
  return count(std::get<ExactCover>(question.problem), control);
}

Exit run_count(const CountFlags& flags) {
  const Question question = load_question(flags.puzzle);
  Supervisor supervisor(flags.limits);
  const Count found = blaming_file(flags.puzzle.path,
                                   [&] { return count_solutions(question, supervisor.control()); });
  supervisor.clear_progress();
  if (flags.stats) print_note(supervisor.effort(found.nodes));
  if (!found.complete) {
    // A bare number on standard output would pass for the answer.
    print_note("incomplete: " + supervisor.cause_of_stop() + "; there are at least " +
               found.solutions + " solutions");
    return Exit::cut_short;
  }
  if (found.solutions == "0") report_no_solution(question);
  print(found.solutions + '\n');
  return Exit::answered;
}

}  // namespace

void add_count(Command& root) {
  const auto flags = std::make_shared<CountFlags>();
  Command& command = root.command("count", "Count the solutions of a packing puzzle.",
                                  {"tessera count examples/pentominoes-6x10.toml --distinct",
                                   "tessera count examples/calendar.toml --leave May --leave 1"});
  add_puzzle_options(command, flags->puzzle);
  add_limit_options(command, flags->limits);
  command.flag("--stats", flags->stats, "Report the search's effort on standard error");
  command.run = [flags] { return run_count(*flags); };
}

}  // namespace tessera::cli
