#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include "cli/book_output.hpp"
#include "cli/io/files.hpp"
#include "cli/sudoku/book_plan.hpp"
#include "cli/sudoku/sudoku.hpp"
#include "render/sudoku/picture.hpp"

namespace tessera::cli {
namespace {

struct BookOptions {
  PuzzleSource source;
  std::string plan;
  PageFlags pages;
  bool solution = false;
  OutputFlags output{{"pdf", "svg", "png"}};

  [[nodiscard]] bool asks_to_generate() const {
    const RecipeOptions& recipe = source.recipe;
    return source.count || !recipe.levels.empty() || recipe.symmetry != "none" || recipe.minimal ||
           recipe.seed || recipe.clues || recipe.effort || !recipe.variants.empty();
  }
};

void check_book_options(const BookOptions& options, bool is_book) {
  if (options.source.is_file() && options.asks_to_generate()) {
    throw InputError(
        "--count, --variant, --level, --symmetry, --clues, --effort, --minimal and --seed make new "
        "puzzles; give them or a FILE");
  }
  if (is_book && options.solution) {
    throw InputError("--solution is for an SVG or PNG; a PDF has its answers at the back");
  }
  if (!is_book && (options.source.count > 1U || !options.plan.empty())) {
    throw InputError("an SVG or PNG holds one puzzle; write a PDF for more");
  }
  if (options.source.is_file()) warn_if_given("--symmetry", "the puzzles come from a file");
  if (!is_book) warn_of_page_flags("an SVG or PNG is the grid alone");
  if (!options.source.is_file() && !options.asks_to_generate() && options.plan.empty()) {
    print_note("tessera: no FILE was given, so the puzzles are new; - reads standard input");
  }
}

/// Blames a fault on the plan's line, if the section has one.
template <class Action>
auto blaming_section(const std::string& plan, const PlannedSection& planned, Action action) {
  try {
    return action();
  } catch (const InputError& error) {
    if (planned.line == 0) throw;
    throw FileError(plan, error.what(), planned.line);
  }
}

void warn_of_unused_symbols(const std::string& plan, const PlannedSection& planned) {
  const render::Symbols& symbols = planned.section.symbols;
  for (const render::BookPuzzle& entry : planned.section.puzzles) {
    if (symbols.empty() || render::can_print(symbols, entry.puzzle)) continue;
    const std::string reason =
        render::needs_numbers(entry.puzzle)
            ? "the rules need numbers"
            : fmt::format("a {0}x{0} needs {0} symbols", render::size_of(entry.puzzle));
    warn_if_given("--alphabet", reason);
    if (plan.empty()) return;
    print_note(
        FileError(plan, "warning: the symbols are not used: " + reason, planned.line).what());
    return;
  }
}

/// Tries the pages with a blank grid, before the time goes into making puzzles.
void check_section_fits(const PlannedSection& planned, const formats::BookStyle& style,
                        const render::Typesetter& typesetter) {
  if (planned.source.is_file()) return;
  render::SudokuSection section = planned.section;
  const render::AnySudoku blank = planned.source.stand_in();
  section.puzzles = {{blank, "", sudoku::variants::Digits(render::clues_of(blank).size(), 1)}};
  section.pages.introduction.clear();
  formats::BookStyle bare_style = style;
  bare_style.introduction = bare_style.copyright = "";
  const render::SudokuBook trial({section}, style, typesetter);
  render::check_pages_fit(trial.book(), bare_style, typesetter);
}

void draw_one_puzzle(Output& output, const render::SudokuSection& section, bool solved) {
  const render::BookPuzzle& entry = section.puzzles.front();
  output.draw(render::sudoku_drawing(
      entry.puzzle, solved ? entry.solution : render::clues_of(entry.puzzle),
      render::can_print(section.symbols, entry.puzzle)     ? section.symbols
      : std::holds_alternative<sudoku::Grid>(entry.puzzle) ? render::symbols_of()
                                                           : render::number_symbols()));
}

formats::BookPlan plan_at(const std::string& path) {
  if (path.empty()) return {};
  const std::string bytes = read_file(path, formats::max_plan_mebibytes);
  return blaming_file(path, [&] { return formats::read_book_plan(bytes); });
}

Exit make_book(const BookOptions& options) {
  Output output(options.output);
  const bool is_book = output.format() == "pdf";
  check_book_options(options, is_book);
  const formats::BookPlan plan = plan_at(options.plan);
  const formats::BookStyle style = options.pages.over(plan.style);
  std::vector<PlannedSection> planned = sections_of(plan, options.plan, options.source);
  const render::Typesetter typesetter = is_book ? typesetter_of(style) : render::Typesetter();
  for (const PlannedSection& part : planned) {
    if (!is_book) break;
    blaming_section(options.plan, part, [&] { check_section_fits(part, style, typesetter); });
  }

  PuzzleGatherer gatherer(!is_book);
  std::vector<render::SudokuSection> sections;
  for (PlannedSection& part : planned) {
    auto puzzles =
        blaming_section(options.plan, part, [&] { return gatherer.gather(part.source); });
    if (!puzzles) {
      print_note(part.line == 0
                     ? "tessera: nothing was written"
                     : FileError(options.plan, "this section lacks puzzles, so nothing was written",
                                 part.line)
                           .what());
      return Exit::cut_short;
    }
    part.section.puzzles = std::move(*puzzles);
    warn_of_unused_symbols(options.plan, part);
    sections.push_back(std::move(part.section));
  }

  if (is_book) {
    warn_of_english(style, sections);
    print_book(output, render::SudokuBook(std::move(sections), style, typesetter).book(), style);
  } else {
    draw_one_puzzle(output, sections.front(), options.solution);
  }
  output.commit();
  return Exit::answered;
}

}  // namespace

void add_sudoku_book(Command& parent) {
  auto options = std::make_shared<BookOptions>();
  Command& command = parent.command(
      "book", "Lay out puzzles for print as a PDF, or draw one as SVG or PNG",
      {"tessera sudoku book --count 60 --level easy,medium,hard --page 6x9in -o book.pdf",
       "tessera sudoku book examples/sudoku.txt --title 'Sunday Sudoku' --per-page 4 -o book.pdf",
       "tessera sudoku book --variant killer --count 4 --large-print -o book.pdf",
       "tessera sudoku book --plan examples/books/large-print.toml -o book.pdf",
       "tessera sudoku book --level hard --seed 1 -o puzzle.svg"});
  add_source_options(command, options->source);
  command.text("--plan", "FILE", options->plan,
               "A TOML file that describes the whole book: its texts, sections and labels");
  add_output_options(command, options->output);
  add_page_options(command, options->pages, "Sudoku", "2, or 1 if their cells would be under 8 mm");
  command.flag("--solution", options->solution, "Fill in the grid of an SVG or PNG");
  command.run = [options] { return make_book(*options); };
}

}  // namespace tessera::cli
