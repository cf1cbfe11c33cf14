#include "cli/contest/jigsaw.hpp"

#include <memory>
#include <tuple>

#include <fmt/core.h>

#include "cli/io/files.hpp"
#include "cli/limits.hpp"
#include "formats/contest/jigsaw.hpp"

namespace tessera::cli {
namespace {

struct JigsawOptions {
  std::string file = "-";
  int rows = 6;
  int columns = 6;
  bool all = false;
  Limits limits;
};

void parse_size(const std::string& text, JigsawOptions& options) {
  std::tie(options.rows, options.columns) =
      parse_rows_by_columns(text, 1, contest::max_jigsaw_side);
}

Exit run_jigsaw(const JigsawOptions& options) {
  const std::vector<contest::JigsawPiece> pieces = blaming_file(options.file, [&] {
    return formats::read_jigsaw(read_file(options.file, formats::max_jigsaw_file_mebibytes));
  });
  const Supervisor supervisor(options.limits);
  // One question to the engine says nothing of how far the whole listing has come.
  Control control = supervisor.control();
  control.on_progress = nullptr;

  std::uint64_t fits = 0;
  const auto show = [&](const std::string& grid) {
    if (fits++ > 0) print("\n");
    print(grid);
    return options.all;
  };
  if (!contest::fit_jigsaw(pieces, options.rows, options.columns, show, control)) {
    print_note(fmt::format("tessera: {}; the search is incomplete", supervisor.cause_of_stop()));
    return Exit::cut_short;
  }
  if (fits > 0) return Exit::answered;
  print_note(fmt::format("tessera: the pieces do not fit into {}x{} unturned", options.rows,
                         options.columns));
  return Exit::failed;
}

}  // namespace

void add_jigsaw(Command& problems) {
  Command& command =
      problems.command("jigsaw", "Fit pieces, unturned, into a grid",
                       {"tessera contest jigsaw examples/jigsaw.txt",
                        "echo 'AA A. .B BB' | tessera contest jigsaw --size 2x3 --all"});
  const auto options = std::make_shared<JigsawOptions>();
  command.text("FILE", "", options->file,
               "Pieces drawn with a letter and dots (default: standard input)");
  command.option("--size", "RxC", "The grid's rows and columns (default: 6x6)",
                 [options](const std::string& value) { parse_size(value, *options); });
  command.flag("--all", options->all, "Print every fit, with a blank line between");
  add_limit_options(command, options->limits);
  command.run = [options] { return run_jigsaw(*options); };
}

}  // namespace tessera::cli
