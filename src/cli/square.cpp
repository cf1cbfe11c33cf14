#include "tessera/square.hpp"

#include <chrono>
#include <memory>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/limits.hpp"
#include "cli/picture.hpp"
#include "formats/tetromino/file.hpp"
#include "formats/tetromino/square_text.hpp"
#include "formats/text/lines.hpp"

namespace tessera::cli {
namespace {

struct SquareFlags {
  std::string path;
  bool any = false;
  bool stats = false;
  OutputFlags output{{"text", "json"}};
  Limits limits;
};

std::string square_json(const Square& square) {
  using Json = nlohmann::ordered_json;
  const std::string text = to_text(square);
  Json placements = Json::array();
  for (const Placement& placement : square.placements) {
    Json cells = Json::array();
    for (const Cell& cell : placement.cells) cells.push_back({cell.row, cell.column});
    const int pieces = static_cast<int>(square.placements.size());
    placements.push_back(
        {{"piece", formats::piece_name(placement.piece, pieces)}, {"cells", cells}});
  }
  const Json json = {{"side", square.side},
                     {"proven", square.proven},
                     {"lower_bound", square.lower_bound},
                     {"complete", square.complete},
                     {"rows", formats::split_lines(text)},
                     {"placements", placements}};
  return json.dump() + '\n';
}

std::vector<Tetromino> read_pieces(const SquareFlags& flags) {
  return blaming_file(flags.path, [&] {
    std::vector<Tetromino> pieces =
        read_tetrominoes(read_file(flags.path, formats::max_tetromino_file_mebibytes));
    if (!flags.any && std::ssize(pieces) > square::max_canonical_pieces) {
      throw InputError(fmt::format(
          "the file holds {} pieces, and the canonical layout takes {}; use --any for up to {}",
          pieces.size(), square::max_canonical_pieces, square::max_pieces));
    }
    return pieces;
  });
}

Exit run_square(const SquareFlags& flags) {
  const std::vector<Tetromino> pieces = read_pieces(flags);
  Output output(flags.output);
  Supervisor supervisor(flags.limits);
  const auto started = std::chrono::steady_clock::now();
  const Square square = flags.any ? any_smallest_square(pieces, supervisor.control())
                                  : smallest_square(pieces, supervisor.control());
  const std::chrono::duration<double, std::milli> taken =
      std::chrono::steady_clock::now() - started;
  supervisor.clear_progress();

  output.write(output.format() == "json" ? square_json(square) : to_text(square));
  output.commit();
  if (flags.stats) {
    print_note(fmt::format(
        "pieces {}\nside {}\nspare cells {}\nnodes {}\ntime {:.3f} ms", pieces.size(), square.side,
        square.side * square.side - 4 * std::ssize(pieces), square.nodes, taken.count()));
  }
  if (square.complete) return Exit::answered;
  print_note(fmt::format(
      "incomplete: {}; {}", supervisor.cause_of_stop(),
      square.proven ? "this square is the smallest, but its layout may not be the canonical one"
                    : fmt::format("the best square so far has side {}, and the lower bound is {}",
                                  square.side, square.lower_bound)));
  return Exit::cut_short;
}

}  // namespace

void add_square(Command& root) {
  const auto flags = std::make_shared<SquareFlags>();
  Command& command = root.command(
      "square", "Pack pieces into the smallest square.",
      {"tessera square examples/sample.txt", "tessera square --any --format json many.txt"});
  command.text("FILE", "", flags->path, "A tetromino file, or - for standard input").required =
      true;
  command.flag("--any", flags->any, "Any layout, not the canonical one; takes up to 10,000 pieces");
  command.flag("--stats", flags->stats, "Report the search's effort on standard error");
  add_output_options(command, flags->output);
  add_limit_options(command, flags->limits);
  command.run = [flags] { return run_square(*flags); };
}

}  // namespace tessera::cli
