#include "render/book/book.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include "cli/io/stop.hpp"
#include "cli/picture.hpp"
#include "cli/sudoku/book_puzzles.hpp"
#include "cli/sudoku/generate.hpp"
#include "cli/sudoku/input.hpp"
#include "cli/sudoku/page_size.hpp"
#include "cli/sudoku/sudoku.hpp"
#include "render/book/answers.hpp"
#include "render/sudoku_grid.hpp"

namespace tessera::cli {
namespace {

using render::BookPuzzle;

constexpr std::size_t usual_count = 24;
constexpr std::size_t longest_title = 300;

struct BookOptions {
  SudokuInput input;
  RecipeOptions recipe;
  std::optional<std::uint64_t> count;
  render::BookStyle style;
  std::string per_page;
  bool no_answers = false;
  bool solution = false;
  OutputFlags output{{"pdf", "svg", "png"}};

  [[nodiscard]] bool asks_to_generate() const {
    return count || !recipe.levels.empty() || recipe.symmetry != "none" || recipe.minimal ||
           recipe.seed;
  }
};

render::BookStyle style_of(const BookOptions& options) {
  render::BookStyle style = options.style;
  if (!options.per_page.empty()) style.per_page = std::stoi(options.per_page);
  style.answers = !options.no_answers;
  // A file's puzzles were read in the alphabet, so only new ones can be too large for it.
  const std::string& alphabet = options.input.alphabet;
  const int size = options.input.shape.chosen_box().value_or(sudoku::Box{}).size();
  if (options.input.path.empty() && std::ssize(alphabet) < size) {
    warn_if_given("--alphabet", fmt::format("a {0}x{0} needs {0} symbols", size));
  } else if (!alphabet.empty()) {
    style.symbols = alphabet;
  }
  return style;
}

void check_options(const BookOptions& options, bool is_book) {
  if (!options.input.path.empty() && options.asks_to_generate()) {
    throw InputError(
        "--count, --level, --symmetry, --minimal and --seed make new puzzles; give them or a FILE");
  }
  if (is_book && options.solution) {
    throw InputError("--solution is for an SVG or PNG; a PDF has its answers at the back");
  }
  if (!is_book && options.count > 1U)
    throw InputError("an SVG or PNG holds one puzzle; write a PDF for more");
  if (options.style.title.size() > longest_title) {
    throw InputError(fmt::format("the title is longer than the limit of {} bytes", longest_title));
  }
}

/// Nullopt if too few could be made, which has then been reported.
std::optional<std::vector<sudoku::Grid>> new_puzzles(const BookOptions& options, bool is_book) {
  if (is_book) {
    render::check_book_fits(style_of(options),
                            options.input.shape.chosen_box().value_or(sudoku::Box{}).size());
  }
  if (!options.asks_to_generate()) {
    print_note("tessera: no FILE was given, so the puzzles are new; - reads standard input");
  }
  std::vector<sudoku::Grid> puzzles;
  const Exit exit = generate_sudokus(
      options.input.shape, options.recipe, options.count.value_or(is_book ? usual_count : 1),
      options.input.limits, [&](const sudoku::Grid& puzzle) { puzzles.push_back(puzzle); });
  if (exit != Exit::answered) return std::nullopt;
  return puzzles;
}

std::vector<BookPuzzle> answered(const std::vector<sudoku::Grid>& puzzles,
                                 const SudokuInput& input) {
  const Supervisor supervisor(input.limits);
  auto entries =
      blaming_file(input.path, [&] { return render::with_answers(puzzles, supervisor.control()); });
  if (!entries) throw Stopped();
  return std::move(*entries);
}

void warn_of_idle_flags(const BookOptions& options, bool is_book) {
  if (!options.input.path.empty()) warn_if_given("--symmetry", "the puzzles come from a file");
  if (is_book) return;
  for (const char* flag : {"--title", "--page", "--gutter", "--per-page", "--no-answers"}) {
    warn_if_given(flag, "an SVG or PNG is the grid alone");
  }
}

Exit make_book(const BookOptions& options) {
  Output output(options.output);
  const bool is_book = output.format() == "pdf";
  const bool generated = options.input.path.empty();
  check_options(options, is_book);

  warn_of_idle_flags(options, is_book);
  const render::BookStyle style = style_of(options);

  const auto puzzles =
      generated ? new_puzzles(options, is_book) : read_book_puzzles(options.input, !is_book);
  if (!puzzles) {
    print_note("tessera: nothing was written");
    return Exit::cut_short;
  }
  if (!is_book && puzzles->size() > 1) {
    throw FileError(
        options.input.path,
        fmt::format("there are {} puzzles, and an SVG or PNG holds one; write a PDF for more",
                    puzzles->size()));
  }
  std::vector<BookPuzzle> entries = answered(*puzzles, options.input);
  if (generated) {
    std::stable_sort(
        entries.begin(), entries.end(),
        [](const BookPuzzle& one, const BookPuzzle& other) { return one.level < other.level; });
  }

  if (is_book) {
    const render::Typesetter typesetter = render::typesetter_for({});
    const auto width = [&](const render::Text& text) { return typesetter.measure(text).width; };
    render::lay_out_book(entries, style, width, [&](const render::Drawing& page) {
      throw_if_stopped();
      output.draw(page);
    });
  } else {
    const BookPuzzle& entry = entries.front();
    output.draw(render::sudoku_drawing(
        entry.puzzle, options.solution ? entry.solution : entry.puzzle, style.symbols));
  }
  output.commit();
  return Exit::answered;
}

void add_style_options(Command& command, BookOptions& options) {
  render::BookStyle& style = options.style;
  command.text("--title", "TEXT", style.title, "The book's title (default: Sudoku)");
  command.option("--page", "SIZE",
                 "a4, a5, letter, or a trim size such as 6x9in or 148x210mm (default: a4)",
                 [&style](const std::string& value) { style.page = parse_page_size(value); });
  command.option("--gutter", "LENGTH", "More margin at the spine, as 10mm or 0 (default: 0.25in)",
                 [&style](const std::string& value) { style.gutter = parse_gutter(value); });
  command.choice("--per-page", "N", options.per_page, {"1", "2", "4", "6"},
                 "Puzzles to a page (default: 2, or 1 if their cells would be under 8 mm)");
  command.flag("--no-answers", options.no_answers, "Leave out the answers at the back");
  command.flag("--solution", options.solution, "Fill in the grid of an SVG or PNG");
}

}  // namespace

void add_sudoku_book(Command& parent) {
  auto options = std::make_shared<BookOptions>();
  Command& command = parent.command(
      "book", "Lay out puzzles for print as a PDF, or draw one as SVG or PNG",
      {"tessera sudoku book --count 60 --level easy,medium,hard --page 6x9in -o book.pdf",
       "tessera sudoku book examples/sudoku.txt --title 'Sunday Sudoku' --per-page 4 -o book.pdf",
       "tessera sudoku book --level hard --seed 1 -o puzzle.svg"});
  options->input.path.clear();
  add_sudoku_input_options(command, options->input);
  command.options.front().help =
      "Puzzles as lines, grids or CSV; - for standard input (default: make new ones)";
  for (Option& option : command.options) {
    if (option.names == "--alphabet")
      option.help = "The symbols to read and print: standard, hex, letters, or such as A-F";
  }
  add_output_options(command, options->output);
  add_style_options(command, *options);
  command.number("--count", "N", options->count, 1, most_book_puzzles,
                 "How many puzzles to make (default: 24)");
  add_recipe_options(command, options->recipe);
  command.run = [options] { return make_book(*options); };
}

}  // namespace tessera::cli
