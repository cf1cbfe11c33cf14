#include <algorithm>

#include "core/jobs.hpp"
#include "formats/sudoku/writer.hpp"
#include "module.hpp"
#include "tessera/tessera.hpp"

namespace tessera::python {

namespace variants = sudoku::variants;

TESSERA_NAMES(sudoku::Verdict, "none", "unique", "multiple", "unknown");
TESSERA_NAMES(sudoku::Level, "easy", "medium", "hard", "expert", "extreme");
TESSERA_NAMES(sudoku::Symmetry, "none", "rotate180", "rotate90", "mirror", "flip", "diagonal",
              "dihedral");
TESSERA_NAMES(sudoku::Generation, "complete", "ran_out", "gave_up", "stopped");
TESSERA_NAMES(variants::RuleKind, "rising_diagonal", "falling_diagonal", "antiknight", "antiking",
              "disjoint_groups", "nonconsecutive", "negative_ratio", "negative_xv", "odd", "even",
              "minimum", "maximum", "pencil_marks", "row_indexer", "column_indexer", "killer_cage",
              "extra_region", "difference", "ratio", "xv", "quadruple", "clone", "thermometer",
              "slow_thermometer", "arrow", "palindrome", "between_line", "renban", "whispers",
              "region_sum_line", "entropic_line", "zipper_line", "little_killer", "sandwich",
              "x_sum", "skyscraper");

TESSERA_RECORD(sudoku::Box, "sudoku.Box", rows, columns);
TESSERA_RECORD(sudoku::Grid, "sudoku.Grid", box, cells);
TESSERA_RECORD(variants::Rule, "sudoku.Rule", kind, cells, value, others, digits, outside);
TESSERA_RECORD(variants::Puzzle, "sudoku.Variant", size, cells, regions, rules, title, author,
               ruleset, drawings);
TESSERA_RECORD(sudoku::Difficulty, "sudoku.Difficulty", rating, level, effort);
TESSERA_RECORD(sudoku::Candidate, "sudoku.Candidate", row, column, digit);
TESSERA_RECORD(sudoku::Step, "sudoku.Step", technique, rating, placed, removed, sentence, rests_on);
TESSERA_RECORD(sudoku::Flaw, "sudoku.Flaw", sentence, cells);

namespace {

using sudoku::Grid;
using variants::Digits;
using Variant = variants::Puzzle;
using Sudoku = std::variant<Grid, Variant>;
using Bounds = std::optional<std::pair<int, int>>;

Digits digits_of(const Grid& grid) {
  return grid.cells;
}
Digits digits_of(const Digits& digits) {
  return digits;
}

std::string line_of(const Grid& solution) {
  return formats::sudoku_line(solution);
}
std::string line_of(const Digits& solution) {
  return variants::to_text(solution);
}

std::vector<Sudoku> read_sudoku(const std::string& file) {
  const auto listed = [](auto puzzles) {
    return std::vector<Sudoku>(std::move_iterator(puzzles.begin()),
                               std::move_iterator(puzzles.end()));
  };
  return variants::is_variant_text(file) ? listed(variants::read_puzzles(file))
                                         : listed(sudoku::read_grids(file));
}

/// For each puzzle in turn, its solution as text if it has just one; and whether all were done.
template <class Puzzle, class SolveBatch>
auto solve_in_batches(const Run& run, const std::vector<Puzzle>& puzzles, std::size_t batch_size,
                      SolveBatch solve_batch) {
  using Lines = std::vector<std::optional<std::string>>;
  std::span<const Puzzle> rest = puzzles;
  const auto next = [&] {
    const std::span batch = rest.first(std::min(batch_size, rest.size()));
    rest = rest.subspan(batch.size());
    return batch.empty() ? std::nullopt : std::optional(batch);
  };
  const auto work = [&](std::span<const Puzzle> batch, unsigned /*worker*/) {
    Lines lines;
    for (const auto& answer : solve_batch(batch)) {
      if (answer.verdict == sudoku::Verdict::unknown) return std::pair(std::move(lines), false);
      lines.emplace_back();
      if (answer.verdict == sudoku::Verdict::unique) lines.back() = line_of(answer.solution);
    }
    return std::pair(std::move(lines), true);
  };
  std::pair<Lines, bool> all{{}, true};
  all.first.reserve(puzzles.size());
  run_in_order(thread_count(run.control), next, work, [&](std::pair<Lines, bool> part) {
    std::move(part.first.begin(), part.first.end(), std::back_inserter(all.first));
    return all.second = part.second;
  });
  return all;
}

auto solve_file(const Run& run, const std::string& file) {
  if (variants::is_variant_text(file)) {
    return solve_in_batches(run, variants::read_puzzles(file), 1, [&](auto batch) {
      return std::array{variants::solve(batch[0], run.control)};
    });
  }
  return solve_in_batches(run, sudoku::read_grids(file), 512,
                          [&](auto batch) { return sudoku::solve(batch, run.control); });
}

std::optional<sudoku::Range> range_of(const Bounds& bounds) {
  if (!bounds) return std::nullopt;
  return sudoku::Range{bounds->first, bounds->second};
}

sudoku::Generation generate(const Run& run, std::uint64_t count, const std::string& kinds, int size,
                            std::optional<sudoku::Box> box,
                            const std::vector<sudoku::Level>& levels, sudoku::Symmetry symmetry,
                            bool minimal, std::uint64_t seed, const Bounds& clues,
                            const Bounds& effort, bool generous) {
  const auto emit = [&](const auto& entry) {
    run.emit(std::tuple(Sudoku(entry.puzzle), digits_of(entry.solution), entry.level));
  };
  if (!kinds.empty()) {
    if (box) throw InputError("a variant takes a size, not a box");
    return variants::generate({variants::parse_variants(kinds), size, levels, symmetry, minimal,
                               seed, range_of(clues), range_of(effort), generous},
                              count, emit, run.control);
  }
  if (!box) box = sudoku::usual_box(size);
  if (!box) throw InputError("size " + std::to_string(size) + " has no usual box: give one");
  return sudoku::generate_entries(
      {*box, levels, symmetry, minimal, seed, range_of(clues), range_of(effort), generous}, count,
      emit, run.control);
}

// Classic puzzles and variants have twin functions. These differ in name or in their arguments.

Grid filled(const Grid& puzzle, const Digits& digits) {
  return {puzzle.box, digits};
}
Digits filled(const Variant& /*puzzle*/, const Digits& digits) {
  return digits;
}

template <auto classic, auto variant>
auto call_twin(const Sudoku& puzzle, const auto&... rest) {
  const Grid* grid = std::get_if<Grid>(&puzzle);
  return grid != nullptr ? classic(*grid, rest...) : variant(std::get<Variant>(puzzle), rest...);
}

// clang-format off
void add_solving(Module& module) {
  module.search("sudoku_solve", +[](const Run& run, const Sudoku& either) {
    return std::visit([&](const auto& puzzle) {
      const auto answer = solve(puzzle, run.control);
      return std::pair(answer.verdict, digits_of(answer.solution));
    }, either);
  });
  module.search("sudoku_solve_file", solve_file);
  module.search("sudoku_count", +[](const Run& run, const Sudoku& either, std::uint64_t limit) {
    return std::visit([&](const auto& puzzle) {
      const sudoku::Count found = count(puzzle, limit, run.control);
      return std::pair(found.solutions, found.complete);
    }, either);
  });
  module.search("sudoku_solutions", +[](const Run& run, const Sudoku& either) {
    const auto emit = [&](const auto& solution) { run.emit(digits_of(solution)); };
    return std::visit([&](const auto& puzzle) {
      return list_solutions(puzzle, UINT64_MAX, emit, run.control).end != sudoku::ListEnd::stopped;
    }, either);
  });
  module.search("sudoku_generate", generate);
}

void add_playing(Module& module) {
  module.search("sudoku_rate", +[](const Run& run, const Sudoku& puzzle) {
    const auto rating = call_twin<sudoku::try_rate, variants::rate>(puzzle, run.control);
    return std::pair(rating.verdict, rating.difficulty);
  });
  module.search("sudoku_explain", +[](const Run& run, const Sudoku& puzzle) {
    const auto path = call_twin<sudoku::try_explain, variants::explain>(puzzle, run.control);
    return std::pair(path.verdict, path.steps);
  });
  module.search("sudoku_advise", +[](const Run& run, const Sudoku& either, const Digits& digits) {
    return std::visit([&](const auto& puzzle) {
      const sudoku::Advice advice = advise(puzzle, filled(puzzle, digits), run.control);
      return std::tuple(advice.verdict, advice.flaw, advice.steps);
    }, either);
  });
  module.call("step_text", sudoku::step_text);
  module.call("grid_clashes", sudoku::clashes);
  module.call("grid_candidates", sudoku::candidates);
  module.call("variant_clashes", variants::clashes);
  module.call("variant_candidates", variants::candidates);
}

void add_sudoku_files(Module& module) {
  module.call("sudoku_read", read_sudoku);
  module.call("sudoku_svg", +[](const Sudoku& either, const Digits& digits) {
    const Grid* grid = std::get_if<Grid>(&either);
    return grid != nullptr ? sudoku_svg(*grid, filled(*grid, digits))
                           : variants::puzzle_svg(std::get<Variant>(either), digits);
  });
  module.call("grid_text", sudoku::to_text);
  module.call("digits_text", variants::to_text);
  module.call("usual_box", sudoku::usual_box);
  module.call("blank_variant", variants::blank_puzzle);
  module.call("variant_of", variants::from_grid);
  module.call("outside_clue", variants::outside_clue);
  module.call("variant_kind", variants::kind_name);
  module.call("rules_in_words", variants::rules_in_words);
  module.call("drawings_warning", variants::drawings_warning);
  module.call("to_fpuzzles", variants::to_fpuzzles);
  module.call("to_link", variants::to_link);
}
// clang-format on

}  // namespace

void add_sudoku(Module& module) {
  add_solving(module);
  add_playing(module);
  add_sudoku_files(module);
}

}  // namespace tessera::python
