#include "tessera/export.hpp"

#include <memory>

#include "cli/commands.hpp"
#include "cli/limits.hpp"
#include "cli/picture.hpp"
#include "cli/puzzle_input.hpp"

namespace tessera::cli {
namespace {

struct ExportFlags {
  PuzzleFlags puzzle;
  OutputFlags output{export_formats()};
  Limits limits;
};

Exit run_export(const ExportFlags& flags) {
  const Question question = load_question(flags.puzzle);
  Output output(flags.output);
  const Supervisor supervisor(flags.limits);
  const WriteBytes write = [&](std::string_view bytes) { output.write_bytes(bytes); };
  const bool complete = blaming_file(flags.puzzle.path, [&] {
    const Control& control = supervisor.control();
    if (const Puzzle* puzzle = std::get_if<Puzzle>(&question.problem)) {
      return export_puzzle(*puzzle, output.format(), write, control);
    }
    return export_cover(std::get<ExactCover>(question.problem), output.format(), write, control);
  });
  if (!complete) throw Stopped();
  output.commit();
  return Exit::answered;
}

}  // namespace

void add_export(Command& root) {
  const auto flags = std::make_shared<ExportFlags>();
  Command& command = root.command("export", "State a packing puzzle for another solver",
                                  {"tessera export examples/soma.toml -o soma.cnf",
                                   "tessera export examples/pentominoes-6x10.toml --format dlx"});
  add_problem_options(command, flags->puzzle);
  add_output_options(command, flags->output);
  add_time_limit_option(command, flags->limits);
  command.run = [flags] { return run_export(*flags); };
}

}  // namespace tessera::cli
