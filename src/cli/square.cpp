#include "tessera/square.hpp"

#include <algorithm>
#include <memory>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/limits.hpp"
#include "cli/packing_output.hpp"
#include "formats/pack/file_kind.hpp"
#include "formats/pack/words.hpp"
#include "formats/tetromino/file.hpp"
#include "render/packing/picture.hpp"
#include "tessera/json.hpp"
#include "tessera/pack.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera::cli {
namespace {

using formats::FileKind;

struct SquareFlags {
  std::string path;
  std::string turn;
  bool any = false;
  bool stats = false;
  OutputFlags output = packing_formats();
  Limits limits;
};

struct Answer {
  Square square;
  std::vector<Piece> pieces;  ///< None for a tetromino file.
  std::string title;
};

Answer pack_tetrominoes(const SquareFlags& flags, const std::string& bytes,
                        const Control& control) {
  const std::vector<Tetromino> blocks = read_tetrominoes(bytes);
  const Turn turn = formats::turn_named(flags.turn).value_or(Turn::fixed);
  Answer answer;
  if (turn != Turn::fixed) {
    warn_if_given("--any", "pieces that turn have no canonical layout");
    answer.square = smallest_turned_square(blocks, turn, control);
  } else if (flags.any) {
    answer.square = any_smallest_square(blocks, control);
  } else if (std::ssize(blocks) <= square::max_canonical_pieces) {
    answer.square = smallest_square(blocks, control);
  } else {
    throw InputError(fmt::format(
        "the file holds {} pieces, and the canonical layout takes {}; use --any for up to {}",
        blocks.size(), square::max_canonical_pieces, square::max_pieces));
  }
  return answer;
}

Answer pack_puzzle(const SquareFlags& flags, const std::string& bytes, const Control& control) {
  Puzzle puzzle = read_puzzle(bytes);
  if (!puzzle.board.empty()) {
    throw InputError("the puzzle has a board; remove it, or pack it with 'tessera solve'");
  }
  if (puzzle.max_holes) throw InputError("max_holes needs a board");
  warn_if_given("--any", "only a tetromino file has a canonical layout");
  for (Piece& piece : puzzle.pieces) {
    piece.turn = formats::turn_named(flags.turn).value_or(piece.turn);
  }
  return {smallest_square_for(puzzle.pieces, control), puzzle.pieces, puzzle.title};
}

Answer pack_file(const SquareFlags& flags, const std::string& bytes, const Control& control) {
  const FileKind kind = formats::kind_of_file(flags.path, bytes, FileKind::tetrominoes);
  if (kind == FileKind::tetrominoes) return pack_tetrominoes(flags, bytes, control);
  if (kind == FileKind::toml) return pack_puzzle(flags, bytes, control);
  throw InputError("this is not a tetromino file or a TOML puzzle; try 'tessera solve'");
}

void write_answer(const Answer& answer, const formats::Chart& chart, Output& output) {
  if (output.is_picture()) {
    output.draw(render::draw_packings({&chart, 1}, answer.title));
  } else if (output.format() == "json") {
    output.write(square_json(answer.square, answer.pieces) + '\n');
  } else {
    write_text(chart, output);
  }
  output.commit();
}

Exit run_square(const SquareFlags& flags) {
  const std::string bytes = read_file(flags.path, formats::max_tetromino_file_mebibytes);
  Output output(flags.output);
  Supervisor supervisor(flags.limits);
  const Answer answer =
      blaming_file(flags.path, [&] { return pack_file(flags, bytes, supervisor.control()); });
  const Square& square = answer.square;
  const std::string effort = supervisor.effort(square.nodes);
  const std::string cause_of_stop = supervisor.cause_of_stop();
  supervisor.clear_progress();

  const formats::Chart chart = formats::chart_of(square, answer.pieces);
  write_answer(answer, chart, output);
  if (flags.stats) {
    const std::vector<int>& owners = chart.owners;
    print_note(
        fmt::format("pieces {}\nside {}\nspare cells {}\n{}", square.placements.size(), square.side,
                    std::count(owners.begin(), owners.end(), formats::Chart::empty), effort));
  }
  if (square.complete) return Exit::answered;
  print_note(fmt::format(
      "incomplete: {}; {}", cause_of_stop,
      square.proven ? "this square is the smallest, but its layout may not be the canonical one"
                    : fmt::format("the best square so far has side {}, and the lower bound is {}",
                                  square.side, square.lower_bound)));
  return Exit::cut_short;
}

}  // namespace

void add_square(Command& root) {
  const auto flags = std::make_shared<SquareFlags>();
  Command& command = root.command(
      "square", "Pack pieces into the smallest square",
      {"tessera square examples/sample.txt", "tessera square --any --format json many.txt",
       "tessera square examples/smallest-square.toml -o square.png"});
  command
      .text("FILE", "", flags->path,
            "A tetromino file, a puzzle file without a board, or - for standard input")
      .required = true;
  command.flag("--any", flags->any, "Any layout, not the canonical one; takes up to 10,000 pieces");
  command
      .choice("--turn", "[HOW]", flags->turn, {"fixed", "rotate", "flip"},
              "Let the pieces turn; alone, it means flip")
      .implied_choice = "flip";
  command.flag("--stats", flags->stats, "Report the search's effort on standard error");
  add_output_options(command, flags->output);
  add_limit_options(command, flags->limits);
  command.run = [flags] { return run_square(*flags); };
}

}  // namespace tessera::cli
