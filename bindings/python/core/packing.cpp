#include "module.hpp"
#include "tessera/tessera.hpp"

namespace tessera::python {

TESSERA_NAMES(Turn, "fixed", "rotate", "flip");
TESSERA_NAMES(GridKind, "square", "hex", "triangle", "sphere", "rhombic", "tetra-octa");
TESSERA_NAMES(Symmetry, "none", "rotations", "all");
TESSERA_NAMES(AnswerCheck::Verdict, "right", "invalid", "rejects_good_file", "not_smallest",
              "not_canonical", "undecided");
TESSERA_NAMES(Evidence::Rule, "area", "too_light", "too_heavy", "remainder");
TESSERA_NAMES(Disassembly::Verdict, "apart", "stuck", "cut_short");
TESSERA_NAMES(SweepColumn::Kind, "board", "group", "piece");

TESSERA_RECORD(Placement, "Placement", piece, cells);
TESSERA_RECORD(Piece, "Piece", name, cells, turn, min_count, max_count, colours, paint, groups,
               weight);
TESSERA_RECORD(BoardCell, "BoardCell", at, optional, colour, label);
TESSERA_RECORD(LabelGroup, "LabelGroup", name, labels);
TESSERA_RECORD(Puzzle, "Puzzle", title, board, pieces, max_holes, colour_pairs, left_empty, pinned,
               label_groups, grid);
TESSERA_RECORD(ExactCover, "ExactCover", items, primary_items, options);
TESSERA_RECORD(Square, "Square", side, lower_bound, proven, complete, placements, nodes);
TESSERA_RECORD(AnswerCheck, "Check", verdict, sentence, line, grid, flawed, piece, better);
TESSERA_RECORD(Interval, "Interval", mean, low, high);
TESSERA_RECORD(Estimate, "Estimate", solutions, seconds, threads, at_most);
TESSERA_RECORD(Evidence::Share, "Evidence.Share", pieces, size, min_count, max_count, by_area,
               least, most, step);
TESSERA_RECORD(Evidence::Room, "Evidence.Room", cells, weights, total, shares, rule, modulus,
               limit);
TESSERA_RECORD(Evidence::Contest, "Evidence.Contest", pieces, scarce, count);
TESSERA_RECORD(Evidence, "Evidence", rooms, contest, argument);
TESSERA_RECORD(Refutation, "Refutation", reasons, notes, cells, evidence, complete);
TESSERA_RECORD(Disassembly::Move, "Move", pieces, staying, step, steps, frees, divisor);
TESSERA_RECORD(Disassembly, "Disassembly", verdict, moves, level, first_level, stuck);
TESSERA_RECORD(SweepOptions, "_design.SweepOptions", each, by_pieces, boards, symmetry, apart);
TESSERA_RECORD(SweepColumn, "SweepColumn", kind, name);
TESSERA_RECORD(SweepRow, "SweepRow", values, digits);
TESSERA_RECORD(Sweep, "Sweep", title, columns, rows, cases, complete, nodes);
TESSERA_RECORD(Making, "_files.Making", cell, clearance, bevel, thickness, kerf, plate_width,
               plate_depth, piece, assembled, tray);

namespace {

using Pieces = std::vector<Piece>;
using Text = const std::string&;

auto tally(const Count& count) {
  return std::pair(count.solutions, count.complete);
}

auto emit_each(const Run& run) {
  return [&run](const auto& solution) { return run.emit(solution); };
}

TakeDisassembly emit_with_moves(const Run& run) {
  return [&run](const Solution& solution, const Disassembly& moves) {
    return run.emit(std::pair(solution, moves));
  };
}

/// `write` is `export_puzzle` or `export_cover`.
template <class Problem, auto write>
std::optional<Bytes> exported_file(const Run& run, const Problem& problem, Text format) {
  Bytes file;
  const WriteBytes append = [&](std::string_view part) { file.content += part; };
  return write(problem, format, append, run.control) ? std::optional(file) : std::nullopt;
}

// clang-format off
void add_square(Module& module) {
  module.search("smallest_square", +[](const Run& run, Text file, Turn turn, bool any_layout) {
    const std::vector<Tetromino> pieces = read_tetrominoes(file);
    if (turn != Turn::fixed) return smallest_turned_square(pieces, turn, run.control);
    return (any_layout ? any_smallest_square : smallest_square)(pieces, run.control);
  });
  module.search("smallest_square_for", +[](const Run& run, const Pieces& pieces) {
    return smallest_square_for(pieces, run.control);
  });
  module.search("check_answer", +[](const Run& run, Text file, Text answer, bool canonical,
                                    Text subject) {
    return check_answer(file, answer, {canonical, subject}, run.control);
  });
  module.call("square_text", +[](const Square& square, const Pieces& pieces) {
    return pieces.empty() ? to_text(square) : square_text(square, pieces);
  });
  module.call("square_svg", square_svg);
  module.call("square_json", square_json);
  module.call("check_svg", check_svg);
  module.call("check_json", check_json);
}

void add_searches(Module& module) {
  module.search("count", +[](const Run& run, const Puzzle& puzzle, Symmetry symmetry, bool apart) {
    return tally(apart ? count_apart(puzzle, symmetry, run.control)
                       : count(puzzle, symmetry, run.control));
  });
  module.search("solve", +[](const Run& run, const Puzzle& puzzle, Symmetry symmetry) {
    return solve(puzzle, emit_each(run), symmetry, run.control).complete;
  });
  module.search("estimate", +[](const Run& run, const Puzzle& puzzle, Symmetry symmetry) {
    return estimate_count(puzzle, symmetry, run.control);
  });
  module.search("refute", +[](const Run& run, const Puzzle& puzzle, bool apart) {
    return (apart ? explain_none_apart : explain_no_solution)(puzzle, run.control);
  });
  module.search("count_covers", +[](const Run& run, const ExactCover& problem) {
    return tally(count(problem, run.control));
  });
  module.search("solve_cover", +[](const Run& run, const ExactCover& problem) {
    return solve(problem, emit_each(run), run.control).complete;
  });
  module.search("estimate_covers", +[](const Run& run, const ExactCover& problem) {
    return estimate_count(problem, run.control);
  });
  module.call("why_no_cover", why_no_cover);
  module.call("merge_shards", +[](const std::vector<std::pair<std::string, std::string>>& named) {
    std::vector<ShardFile> shards;
    shards.reserve(named.size());
    for (const auto& [name, bytes] : named) shards.push_back({name, bytes});
    return tally(merge_shards(shards));
  });
}

void add_apart(Module& module) {
  module.search("take_apart", +[](const Run& run, const Puzzle& puzzle, const Solution& solution) {
    return take_apart(puzzle, solution, run.control);
  });
  module.search("solve_apart", +[](const Run& run, const Puzzle& puzzle, Symmetry symmetry) {
    return solve_apart(puzzle, emit_with_moves(run), symmetry, run.control).complete;
  });
  module.search("hardest", +[](const Run& run, const Puzzle& puzzle, std::uint64_t most,
                               Symmetry symmetry) {
    return solve_hardest(puzzle, emit_with_moves(run), most, symmetry, run.control).complete;
  });
  module.call("disassembly_text", disassembly_text);
  module.call("apart_json", apart_json);
}

void add_design(Module& module) {
  module.search("sweep", +[](const Run& run, const Puzzle& puzzle, const SweepOptions& options) {
    return sweep(puzzle, options, run.control);
  });
  module.search("challenges", +[](const Run& run, const Puzzle& puzzle, int count,
                                  std::optional<int> level, std::uint64_t seed) {
    const ChallengeSet set = make_challenges(puzzle, {count, level, seed}, run.control);
    std::vector<std::tuple<int, Solution, Solution, double>> made;
    made.reserve(set.challenges.size());
    for (const Challenge& one : set.challenges) {
      made.emplace_back(one.level, one.start, one.solution, one.effort);
    }
    return std::tuple(made, set.complete, set.notes);
  });
  module.call("sweep_csv", sweep_csv);
  module.call("sweep_json", sweep_json);
  module.call("sweep_svg", sweep_svg);
  module.call("challenge_svg", +[](const Puzzle& puzzle, int level, const Solution& start,
                                   const Solution& solution) {
    return challenge_svg(puzzle, {level, start, solution});
  });
}

void add_files(Module& module) {
  module.call("read_puzzle", read_puzzle);
  module.call("read_burrtools", read_burrtools);
  module.call("read_dlx", read_dlx);
  module.call("read_puzzle_file", +[](Text bytes, Text name, int problem) {
    const PuzzleFile file = read_puzzle_file(bytes, name, problem);
    return std::pair(file.content, file.notes);
  });
  module.call("built_in_pieces", built_in_pieces);
  module.call("find_cell", find_cell);
  module.call("read_placements", read_placements);
  module.call("to_toml", to_toml);
  module.search("export_puzzle", exported_file<Puzzle, export_puzzle>);
  module.search("export_cover", exported_file<ExactCover, export_cover>);
  module.call("make_pieces", +[](const Puzzle& puzzle, Text format, const Making& making) {
    Made made = make_pieces(puzzle, format, making);
    std::vector<Bytes> files;
    files.reserve(made.files.size());
    for (std::string& file : made.files) files.push_back({std::move(file)});
    return std::pair(files, made.warnings);
  });
}

void add_writers(Module& module) {
  module.call("packing_text", +[](const Puzzle& puzzle, const Solution& solution) {
    return to_text(puzzle, solution);
  });
  module.call("packing_json", packing_json);
  module.call("packing_svg", packing_svg);
  module.call("solid_svg", solid_svg);
  module.call("steps_svg", steps_svg);
  module.call("evidence_text", evidence_text);
  module.call("refutation_svg", refutation_svg);
}
// clang-format on

}  // namespace

void add_packing(Module& module) {
  add_square(module);
  add_searches(module);
  add_apart(module);
  add_design(module);
  add_files(module);
  add_writers(module);
}

}  // namespace tessera::python
