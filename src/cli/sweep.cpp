#include "cli/sweep.hpp"

#include <fmt/core.h>

#include "cli/apart.hpp"
#include "cli/io/files.hpp"
#include "cli/long_count/long_count.hpp"
#include "formats/design/table.hpp"
#include "formats/text/lines.hpp"
#include "render/design/sweep_picture.hpp"

namespace tessera::cli {
namespace {

void add_group_names(std::string_view list, std::vector<std::string>& names) {
  for (std::size_t start = 0, end = 0; start <= list.size(); start = end + 1) {
    end = std::min(list.find(',', start), list.size());
    if (names.emplace_back(formats::trim(list.substr(start, end - start))).empty()) {
      throw InputError(formats::in_quotes(list) + " is not a list of groups, such as month,day");
    }
  }
}

void write_sweep(const Sweep& table, Output& output) {
  if (output.is_picture()) return output.draw(render::draw_sweep(table));
  if (output.format() == "json") return output.write(sweep_json(table));
  if (output.format() == "csv") return output.write(sweep_csv(table));
  output.write(formats::sweep_text(table));
  if (!output.is_terminal() || table.rows.empty()) return;
  output.write("\n");
  for (const std::string& line : formats::sweep_summary(table)) output.write(line + '\n');
}

}  // namespace

void add_sweep_options(Command& command, SweepOptions& options) {
  command
      .option("--each", "GROUPS",
              "Sweep: leave one cell of each of these groups empty, as in month,day",
              [&options](const std::string& list) { add_group_names(list, options.each); })
      .values = Option::Values::repeated;
  command.flag("--by-pieces", options.by_pieces,
               "Sweep: count each set of pieces that the ranges of counts allow");
  command.option("--board", "SIZES", "Sweep: count each size of board, as in 2x1..12",
                 [&options](const std::string& sizes) {
                   if (sizes.empty()) throw InputError("give sizes, such as 2x1..12");
                   options.boards = sizes;
                 });
}

bool is_sweep(const SweepOptions& options) {
  return !options.each.empty() || options.by_pieces || !options.boards.empty();
}

void check_sweep_flags(const SweepOptions& options, const LongCountFlags& long_count) {
  if (is_sweep(options) && (long_count.checkpoint || long_count.shard || long_count.split_version ||
                            long_count.estimate)) {
    throw InputError(
        "--checkpoint, --shard, --split-version and --estimate are for one count, not a sweep");
  }
}

Exit run_sweep(const Question& question, SweepOptions options, const Limits& limits, bool stats,
               Output& output) {
  warn_if_given("--why", "a sweep gives no reasons; count one of its cases alone");
  const Puzzle* puzzle = std::get_if<Puzzle>(&question.problem);
  if (puzzle == nullptr) throw InputError("a DLX problem has no board or pieces to sweep");
  options.symmetry = question.symmetry;
  options.apart = question.apart;
  Supervisor supervisor(limits);
  const Sweep table = sweep(*puzzle, options, supervisor.control());
  supervisor.clear_progress();
  if (stats) print_note(supervisor.effort(table.nodes));

  // With no row to show, an older file is worth more than the headings.
  if (table.complete || !table.rows.empty() || !output.replaces_a_file()) {
    write_sweep(table, output);
    output.commit();
  }
  if (table.complete) {
    if (table.cases == 0) print_note("note: no choice of the pieces has the area of the board");
    return Exit::answered;
  }
  print_note(fmt::format("incomplete: {}; rows written: {}{}", cause_of_stop(supervisor, question),
                         table.rows.size(),
                         table.cases == 0 ? "" : fmt::format(" of {}", table.cases)));
  return Exit::cut_short;
}

}  // namespace tessera::cli
