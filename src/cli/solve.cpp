#include <chrono>
#include <memory>

#include <fmt/core.h>

#include "cli/apart.hpp"
#include "cli/commands.hpp"
#include "cli/limits.hpp"
#include "cli/no_solution.hpp"
#include "cli/packing_output.hpp"
#include "cli/puzzle_input.hpp"

namespace tessera::cli {
namespace {

struct SolveFlags {
  PuzzleFlags puzzle;
  OutputFlags output = packing_formats();
  Limits limits;
  std::string why;
  std::string view;
  bool all = false;
  bool apart = false;
  bool hardest = false;
  std::optional<std::uint64_t> limit;
  bool stats = false;
};

/// Lets a reader of a pipe see slow solutions as they come, without a write for each fast one.
class Flusher {
 public:
  void flush_if_due(Output& output) {
    const auto now = std::chrono::steady_clock::now();
    if (now < due_) return;
    output.flush();
    due_ = now + std::chrono::milliseconds(20);
  }

 private:
  std::chrono::steady_clock::time_point due_;
};

Exit run_solve(const SolveFlags& flags) {
  if (flags.limit) warn_if_given("--all", "--limit says how many solutions to write");
  Question question = load_question(flags.puzzle);
  const Puzzle* puzzle = std::get_if<Puzzle>(&question.problem);
  Output output(flags.output);
  if (puzzle == nullptr && output.is_picture()) {
    throw InputError("a DLX problem has no board to draw; its formats are text and json");
  }
  NoSolutionReport report(question, flags.why);
  SolutionWriter writer(output, puzzle != nullptr ? puzzle->title : "", flags.view);
  settle_apart(question, flags.apart || flags.hardest, writer.draws_steps());
  Supervisor supervisor(flags.limits);

  const std::uint64_t wanted = flags.limit.value_or(flags.all ? any_number : 1);
  bool sheet_is_full = false;
  bool was_stopped = false;
  Flusher flusher;
  const auto taking_from = [&](const auto& problem) {
    return [&](const auto& solution, const auto&... disassembly) {
      supervisor.clear_progress();
      sheet_is_full = !writer.add(problem, solution, &disassembly...);
      flusher.flush_if_due(output);
      // The search may hold more solutions than can be written in the time that a stop leaves.
      was_stopped = stop_requested();
      return !sheet_is_full && !was_stopped && writer.written() < wanted;
    };
  };
  const Listing listing = blaming_file(flags.puzzle.path, [&] {
    const Control& control = supervisor.control();
    if (flags.hardest) {
      return solve_hardest(*puzzle, taking_from(*puzzle), wanted, question.symmetry, control);
    }
    if (question.apart)
      return solve_apart(*puzzle, taking_from(*puzzle), question.symmetry, control);
    if (puzzle != nullptr) return solve(*puzzle, taking_from(*puzzle), question.symmetry, control);
    const auto& problem = std::get<ExactCover>(question.problem);
    return solve(problem, taking_from(problem), control);
  });
  supervisor.clear_progress();
  if (flags.stats) print_note(supervisor.effort(listing.nodes));

  // Enough solutions are not the hardest unless all were looked at.
  const bool has_enough = writer.written() == wanted && (listing.complete || !flags.hardest);
  const bool complete = !sheet_is_full && ((listing.complete && !was_stopped) || has_enough);
  const bool none = complete && writer.written() == 0;
  writer.finish(complete, none ? report.give(supervisor.control()) : "");
  if (complete) return none ? Exit::failed : Exit::answered;
  print_note(fmt::format("incomplete: {}; solutions written: {}{}",
                         sheet_is_full ? "the sheet is full (a PDF holds any number)"
                                       : cause_of_stop(supervisor, question),
                         writer.written(),
                         flags.hardest && !listing.complete ? "; harder ones may exist" : ""));
  return Exit::cut_short;
}

}  // namespace

void add_solve(Command& root) {
  const auto flags = std::make_shared<SolveFlags>();
  Command& command = root.command("solve", "Pack pieces on a flat or solid board",
                                  {"tessera solve examples/calendar.toml --leave May --leave 1",
                                   "tessera solve examples/soma.toml --all --distinct -o soma.pdf",
                                   "tessera solve examples/burr.toml --apart --hardest"});
  add_puzzle_options(command, flags->puzzle);
  command.flag("--all", flags->all, "Write every solution");
  command.number("--limit", "N", flags->limit, 1, any_number, "Write up to N solutions");
  add_apart_option(command, flags->apart);
  command.flag("--hardest", flags->hardest, "Put the highest first level first; implies --apart");
  add_output_options(command, flags->output);
  add_view_option(command, flags->view);
  add_why_option(command, flags->why);
  add_limit_options(command, flags->limits);
  command.flag("--stats", flags->stats, "Report the search's effort on standard error");
  command.run = [flags] { return run_solve(*flags); };
}

}  // namespace tessera::cli
