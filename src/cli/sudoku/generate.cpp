#include "cli/sudoku/generate.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>

#include <fmt/core.h>

#include "cli/io/files.hpp"
#include "cli/seed.hpp"
#include "cli/sudoku/records.hpp"
#include "cli/sudoku/sudoku.hpp"
#include "core/jobs.hpp"
#include "formats/sudoku/writer.hpp"
#include "tessera/sudoku_json.hpp"

namespace tessera::cli {
namespace {

/// In the order of `sudoku::Symmetry`.
constexpr std::array<std::string_view, 7> symmetry_names = {
    "none", "rotate180", "rotate90", "mirror", "flip", "diagonal", "dihedral"};

struct GenerateOptions {
  SudokuShape shape;
  RecipeOptions recipe;
  std::uint64_t count = 1;
  Limits limits;
  std::string format;
};

sudoku::Level parse_level(std::string_view text) {
  for (const sudoku::Level level : sudoku::all_levels) {
    if (formats::lower_case(text) == sudoku::level_name(level)) return level;
  }
  throw InputError(formats::in_quotes(text) + " is not one of easy, medium, hard, expert, extreme");
}

void add_levels(std::string_view list, std::vector<sudoku::Level>& levels) {
  for (std::size_t start = 0, end = 0; end < list.size() || start == 0; start = end + 1) {
    end = std::min(list.find(',', start), list.size());
    levels.push_back(parse_level(formats::trim(list.substr(start, end - start))));
  }
}

sudoku::Symmetry symmetry_of(const RecipeOptions& options) {
  return static_cast<sudoku::Symmetry>(
      std::find(symmetry_names.begin(), symmetry_names.end(), options.symmetry) -
      symmetry_names.begin());
}

sudoku::variants::Recipe variant_recipe_of(const SudokuShape& shape, const RecipeOptions& options) {
  const int size =
      shape.box ? shape.chosen_box().value_or(*shape.box).size() : shape.size.value_or(9);
  if (shape.box &&
      sudoku::variants::from_grid({*shape.box, sudoku::variants::Digits(size * size)}) !=
          sudoku::variants::blank_puzzle(size)) {
    throw InputError("a variant's boxes are as near square as can be, and lie flat; give --size");
  }
  return {options.variants, size,
          options.levels,   symmetry_of(options),
          options.minimal,  seed_or_fresh(options.seed),
          options.clues,    options.effort,
          options.generous};
}

sudoku::Recipe recipe_of(const SudokuShape& shape, const RecipeOptions& options) {
  return {shape.chosen_box().value_or(sudoku::Box{}),
          options.levels,
          symmetry_of(options),
          options.minimal,
          seed_or_fresh(options.seed),
          options.clues,
          options.effort,
          options.generous};
}

/// What is left to try once all attempts have missed.
std::string remedies_for(const sudoku::Recipe& recipe) {
  return fmt::format("{}{}another level, no symmetry or no --minimal",
                     recipe.clues ? "a wider --clues, " : "",
                     recipe.effort ? "a wider --effort, " : "");
}

std::string remedies_for(const sudoku::variants::Recipe& recipe) {
  return fmt::format(
      "{}{}{}{}{}{}another size", recipe.clues ? "a wider --clues, " : "",
      recipe.effort ? "a wider --effort, " : "", recipe.levels.empty() ? "" : "another level, ",
      recipe.symmetry == sudoku::Symmetry::none ? "" : "no symmetry, ",
      recipe.minimal ? "no --minimal, " : "", recipe.variants.size() > 1 ? "fewer variants, " : "");
}

std::string cause_of(sudoku::Generation ending, const std::string& remedies,
                     const Supervisor& supervisor) {
  if (ending == sudoku::Generation::ran_out) return "such puzzles have run out";
  if (ending == sudoku::Generation::gave_up) {
    return "all attempts at the next missed what was asked; try " + remedies;
  }
  return must_stop(supervisor.control()) ? supervisor.cause_of_stop()
                                         : "telling more of them apart needs more --memory";
}

/// Calls one of the library's generators, and says why if it delivers fewer than `count`.
template <class Recipe, class Generate, class Deliver>
Exit run_generator(const Recipe& recipe, std::uint64_t count, const Limits& limits,
                   Generate generate, const Deliver& deliver) {
  const Supervisor supervisor(limits);
  std::uint64_t made = 0;
  const auto deliver_and_count = [&](const auto& puzzle) {
    deliver(puzzle);
    ++made;
  };
  const sudoku::Generation ending =
      generate(recipe, count, deliver_and_count, supervisor.control());
  if (ending == sudoku::Generation::complete) return Exit::answered;
  flush_output();
  print_note(fmt::format("tessera: made {} of {} puzzles: {}", made, count,
                         cause_of(ending, remedies_for(recipe), supervisor)));
  return Exit::cut_short;
}

std::string variant_record(const sudoku::variants::Entry& entry, const std::string& format) {
  if (format == "json") return entry_json(entry);
  return (format == "link" ? sudoku::variants::to_link : sudoku::variants::to_fpuzzles)(
             entry.puzzle, entry.solution) +
         '\n';
}

std::string classic_record(const sudoku::Grid& puzzle, const std::string& format) {
  if (format == "grid") return formats::framed_sudoku(puzzle);
  if (format == "line") return formats::sudoku_line(puzzle) + '\n';
  const sudoku::Grid solution = sudoku::solve(puzzle).solution;
  if (format != "csv")
    return variant_record({sudoku::variants::from_grid(puzzle), solution.cells}, format);
  return fmt::format("{},{}\n", formats::sudoku_line(puzzle), formats::sudoku_line(solution));
}

Exit print_classics(const GenerateOptions& options, const std::string& format,
                    RecordPrinter& printer) {
  const auto print_entry = [&](const sudoku::Entry& entry) {
    printer.print(printer.layout().separator + sudoku::entry_json(entry));
  };
  const auto print_puzzle = [&](const sudoku::Grid& puzzle) {
    printer.print(printer.layout().separator + classic_record(puzzle, format));
  };
  const sudoku::Recipe recipe = recipe_of(options.shape, options.recipe);
  if ((format == "fpuzzles" || format == "link") && recipe.box.size() > 16) {
    throw InputError(fmt::format("--format {} goes up to 16x16", format));
  }
  return format == "json"
             ? run_generator(recipe, options.count, options.limits, sudoku::generate_entries,
                             print_entry)
             : run_generator(recipe, options.count, options.limits, sudoku::generate, print_puzzle);
}

Exit print_variants(const GenerateOptions& options, const std::string& format,
                    RecordPrinter& printer) {
  if (format == "line" || format == "grid" || format == "csv") {
    throw InputError(fmt::format(
        "--format {} would lose a variant's rules; use fpuzzles, link or json", format));
  }
  const auto print = [&](const sudoku::variants::Entry& entry) {
    printer.print(printer.layout().separator + variant_record(entry, format));
  };
  return generate_variants(options.shape, options.recipe, options.count, options.limits, print);
}

Exit print_puzzles(const GenerateOptions& options) {
  const bool is_classic = options.recipe.variants.empty();
  const std::string format = !options.format.empty() ? options.format
                             : is_classic            ? "line"
                                                     : "fpuzzles";
  RecordLayout layout;
  if (format == "grid") layout = spaced_records();
  if (format == "csv") layout = csv_records("puzzle,solution");
  if (format == "json") layout = json_records();
  RecordPrinter printer(layout);
  const Exit exit = (is_classic ? print_classics : print_variants)(options, format, printer);
  printer.finish();
  return exit;
}

}  // namespace

sudoku::Range parse_sudoku_range(const std::string& text) {
  const std::size_t dots = text.find("..");
  const std::string low = text.substr(0, dots);
  const std::string high = dots == std::string::npos ? low : text.substr(dots + 2);
  if ((low + high).empty() || (low + high).find_first_not_of("0123456789") != std::string::npos) {
    throw InputError(formats::in_quotes(text) + " is not a range such as 36..45, 36.. or ..45");
  }
  sudoku::Range range;
  if (!low.empty()) range.low = static_cast<int>(parse_number(low, 0, range.high));
  if (!high.empty()) range.high = static_cast<int>(parse_number(high, 0, range.high));
  if (range.low > range.high) throw InputError(formats::in_quotes(text) + " ends below its start");
  return range;
}

void add_recipe_options(Command& command, RecipeOptions& options) {
  command.option("--variant", "KIND",
                 "x, windoku, jigsaw, killer, thermo, arrow, kropki, sandwich or antiknight, or a "
                 "mix such as x+killer",
                 [&options](const std::string& names) {
                   options.variants = sudoku::variants::parse_variants(names);
                 });
  command
      .option(
          "--level", "LEVELS",
          "easy, medium, hard, expert or extreme; several, as easy,hard, take turns (default: any)",
          [&options](const std::string& list) { add_levels(list, options.levels); })
      .values = Option::Values::repeated;
  command.choice("--symmetry", "KIND", options.symmetry,
                 {symmetry_names.begin(), symmetry_names.end()},
                 "The symmetry of the clues (default: none)");
  command.option("--clues", "LOW..HIGH", "How many digits are given, such as 36..45",
                 [&options](const std::string& text) { options.clues = parse_sudoku_range(text); });
  command.option(
      "--effort", "LOW..HIGH", "The effort that rate gives, such as 200..400",
      [&options](const std::string& text) { options.effort = parse_sudoku_range(text); });
  command.flag("--minimal", options.minimal, "Leave no clue that could go");
  command.number("--seed", "N", options.seed, 0, any_number,
                 "The same seed gives the same puzzles (default: a new one)");
}

Exit generate_sudokus(const SudokuShape& shape, const RecipeOptions& options, std::uint64_t count,
                      const Limits& limits,
                      const std::function<void(const sudoku::Grid&)>& deliver) {
  return run_generator(recipe_of(shape, options), count, limits, sudoku::generate, deliver);
}

Exit generate_variants(const SudokuShape& shape, const RecipeOptions& options, std::uint64_t count,
                       const Limits& limits,
                       const std::function<void(const sudoku::variants::Entry&)>& deliver) {
  return run_generator(variant_recipe_of(shape, options), count, limits, sudoku::variants::generate,
                       deliver);
}

void add_sudoku_generate(Command& parent) {
  auto options = std::make_shared<GenerateOptions>();
  Command& command = parent.command(
      "generate", "Make puzzles that have exactly one solution",
      {"tessera sudoku generate --count 10 --level easy,medium --symmetry rotate180 --seed 1",
       "tessera sudoku generate --size 16 --level easy --format grid",
       "tessera sudoku generate --variant x+killer --level hard --format link"});
  command.number("--count", "N", options->count, 0, any_number, "How many to make (default: 1)");
  add_sudoku_shape_options(command, options->shape);
  add_recipe_options(command, options->recipe);
  command.choice("--format", "FORMAT", options->format,
                 {"line", "grid", "csv", "json", "fpuzzles", "link"},
                 "How to print them; csv adds the solutions, and json the levels too (default: "
                 "line, or fpuzzles for a variant)");
  add_limit_options(command, options->limits);
  command.run = [options] { return print_puzzles(*options); };
}

}  // namespace tessera::cli
