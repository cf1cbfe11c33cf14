#include "tessera/export.hpp"

#include <algorithm>
#include <memory>

#include "cli/commands.hpp"
#include "cli/limits.hpp"
#include "cli/making/making.hpp"
#include "cli/picture.hpp"
#include "cli/puzzle_input.hpp"

namespace tessera::cli {
namespace {

std::vector<std::string> all_export_formats() {
  std::vector<std::string> names = export_formats();
  for (const std::string& name : making_formats()) names.push_back(name);
  return names;
}

struct ExportFlags {
  PuzzleFlags puzzle;
  OutputFlags output{all_export_formats()};
  MakingFlags making;
  Limits limits;
};

Exit run_export(const ExportFlags& flags) {
  const Question question = load_question(flags.puzzle);
  Output output(flags.output);
  const Supervisor supervisor(flags.limits);
  warn_of_idle_making_options(output.format(), flags.making);
  const std::vector<std::string> for_making = making_formats();
  if (std::count(for_making.begin(), for_making.end(), output.format()) > 0) {
    return blaming_file(flags.puzzle.path, [&] {
      return write_pieces(question, flags.making, flags.output.path, output, supervisor.control());
    });
  }
  const WriteBytes write = [&](std::string_view bytes) { output.write_bytes(bytes); };
  const bool complete = blaming_file(flags.puzzle.path, [&] {
    const Control& control = supervisor.control();
    if (const Puzzle* puzzle = std::get_if<Puzzle>(&question.problem)) {
      return export_puzzle(*puzzle, output.format(), write, control);
    }
    return export_cover(std::get<ExactCover>(question.problem), output.format(), write, control);
  });
  if (!complete) throw Abandoned();
  output.commit();
  return Exit::answered;
}

}  // namespace

void add_export(Command& root) {
  const auto flags = std::make_shared<ExportFlags>();
  Command& command = root.command(
      "export", "Write a puzzle for another solver, a 3D printer or a laser cutter",
      {"tessera export examples/soma.toml -o soma.cnf",
       "tessera export examples/pentominoes-6x10.toml --format dlx",
       "tessera export examples/soma.toml --cell 12mm --clearance 0.1mm -o soma.3mf",
       "tessera export examples/calendar.toml --cell 20mm --kerf 0.15mm --tray -o calendar.svg"});
  add_problem_options(command, flags->puzzle);
  add_output_options(command, flags->output);
  add_making_options(command, flags->making);
  add_time_limit_option(command, flags->limits);
  command.run = [flags] { return run_export(*flags); };
}

}  // namespace tessera::cli
