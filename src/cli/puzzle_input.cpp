#include "cli/puzzle_input.hpp"

#include <algorithm>

#include "cli/io/files.hpp"
#include "formats/pack/limits.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera::cli {
namespace {

Symmetry symmetry_of(const PuzzleFlags& flags) {
  if (flags.distinct && flags.distinct_by_rotation) {
    throw InputError("give --distinct or --distinct-by-rotation, not both");
  }
  if (flags.distinct) return Symmetry::all;
  return flags.distinct_by_rotation ? Symmetry::rotations : Symmetry::none;
}

void leave_cells(const std::vector<std::string>& names, Puzzle& puzzle) {
  for (const std::string& name : names) {
    try {
      puzzle.left_empty.push_back(find_cell(puzzle, name));
    } catch (const InputError& error) {
      throw InputError(std::string("--leave ") + error.what());
    }
  }
  std::vector<Cell>& cells = puzzle.left_empty;
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
}

Puzzle prepared(const PuzzleFlags& flags, Puzzle puzzle) {
  if (puzzle.board.empty() && flags.needs_board) {
    throw InputError("the puzzle has no board; 'tessera square' finds the smallest square for it");
  }
  leave_cells(flags.leave, puzzle);
  if (!flags.start.empty()) {
    const std::string start = read_file(flags.start, formats::max_solution_mebibytes);
    puzzle.pinned = blaming_file(flags.start, [&] { return read_placements(puzzle, start); });
  }
  return puzzle;
}

Question question_of(const PuzzleFlags& flags, Symmetry symmetry, PuzzleFile file) {
  if (flags.problem && file.kind != FileKind::burrtools) {
    throw InputError("--problem applies to BurrTools files only");
  }
  if (file.kind == FileKind::tetrominoes) {
    throw InputError("this is a tetromino file, not a puzzle; 'tessera square' packs those");
  }
  for (const std::string& note : file.notes) print_note("note: " + note);
  if (file.kind == FileKind::dlx) {
    if (!flags.leave.empty() || !flags.start.empty() || symmetry != Symmetry::none) {
      throw InputError(
          "a DLX problem has no board, so --leave, --start and --distinct do not apply");
    }
    return {std::get<ExactCover>(std::move(file.content)), symmetry};
  }
  if (file.kind == FileKind::burrtools && symmetry == Symmetry::none) {
    print_note("note: BurrTools' figure for assemblies is that of 'tessera count --distinct'");
  }
  return {prepared(flags, std::get<Puzzle>(std::move(file.content))), symmetry};
}

}  // namespace

void add_problem_options(Command& command, PuzzleFlags& flags) {
  command.text("PUZZLE", "", flags.path, "A .toml, .xmpuzzle or .dlx file, or - for standard input")
      .required = true;
  command.texts("--leave", "CELL", flags.leave,
                "Keep a cell empty: its label, or row,column[,layer] from 0; may be repeated",
                Option::Values::repeated);
  command.text("--start", "FILE", flags.start, "Pin the pieces of a partly filled text solution");
  command.number("--problem", "N", flags.problem, 1, 1'000'000,
                 "Which problem of a BurrTools file (default: 1)");
}

void add_puzzle_options(Command& command, PuzzleFlags& flags) {
  add_problem_options(command, flags);
  command.flag("--distinct", flags.distinct,
               "Take solutions that are rotations or reflections of each other as one");
  command.flag("--distinct-by-rotation", flags.distinct_by_rotation,
               "The same, but keep mirror images apart");
}

Question load_question(const PuzzleFlags& flags) {
  const Symmetry symmetry = symmetry_of(flags);
  if (flags.path == "-" && flags.start == "-") {
    throw InputError("the puzzle and --start cannot both come from standard input");
  }
  const std::string bytes = read_file(flags.path, formats::max_dlx_mebibytes);
  return blaming_file(flags.path, [&] {
    return question_of(flags, symmetry,
                       read_puzzle_file(bytes, flags.path, flags.problem.value_or(1)));
  });
}

}  // namespace tessera::cli
