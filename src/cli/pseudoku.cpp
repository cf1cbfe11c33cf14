#include "tessera/pseudoku.hpp"

#include <algorithm>
#include <memory>

#include "cli/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/seed.hpp"
#include "formats/contest/lists.hpp"
#include "formats/text/lines.hpp"

namespace tessera::cli {
namespace {

struct PseudokuOptions {
  pseudoku::Recipe recipe;
  std::optional<std::uint64_t> seed;
  bool reverse = false;
  bool any = false;
  bool solution = false;
};

bool all_between(const formats::NumberList& numbers, int low, int high) {
  return std::all_of(numbers.begin(), numbers.end(),
                     [&](std::int64_t number) { return number >= low && number <= high; });
}

pseudoku::Row parse_row(const std::string& text) {
  formats::NumberList numbers = formats::read_list(text);
  if (numbers.size() == 1 && all_between(numbers, 1000, 9999)) {
    const std::int64_t digits = numbers.front();
    numbers = {digits / 1000, digits / 100 % 10, digits / 10 % 10, digits % 10};
  }
  if (numbers.size() != 4 || !all_between(numbers, 1, 4)) {
    throw InputError(formats::in_quotes(text) + " is not the numbers 1 to 4 in some order");
  }
  pseudoku::Row row;
  std::copy(numbers.begin(), numbers.end(), row.begin());
  return row;
}

void add_blanks(const std::string& text, std::optional<std::vector<Cell>>& blanks) {
  const formats::NumberList numbers = formats::read_list(text);
  if (numbers.size() % 2 != 0 || !all_between(numbers, 0, 3)) {
    throw InputError(formats::in_quotes(text) + " is not a row and a column from 0 to 3, as 0,2");
  }
  if (!blanks) blanks.emplace();
  for (std::size_t i = 0; i < numbers.size(); i += 2) {
    blanks->push_back({static_cast<int>(numbers[i]), static_cast<int>(numbers[i + 1])});
  }
}

Exit run_pseudoku(const PseudokuOptions& options) {
  if (options.reverse && options.any) throw InputError("give --reverse or --any, not both");
  pseudoku::Recipe recipe = options.recipe;
  if (options.reverse) recipe.method = pseudoku::Method::reverse;
  if (options.any) recipe.method = pseudoku::Method::any;
  if (options.any || (!recipe.at && recipe.blanks > 0 && recipe.blanks < 16)) {
    recipe.seed = seed_or_fresh(options.seed);
  } else {
    warn_if_given("--seed", "neither the grid nor its blanks are left to chance");
  }

  const pseudoku::Generated generated = pseudoku::generate(recipe);
  print(pseudoku::show(generated.puzzle));
  if (options.solution) print('\n' + pseudoku::show(generated.solution));
  return Exit::answered;
}

}  // namespace

void add_pseudoku(Command& root) {
  Command& command = root.command(
      "pseudoku", "Make a 4x4 sudoku from its first row",
      {"tessera pseudoku 1,3,4,2 7", "tessera pseudoku 1,2,3,4 2 --reverse --at 1,1 3,2",
       "tessera pseudoku 4,1,3,2 12 --any --unique --solution --seed 5"});
  const auto options = std::make_shared<PseudokuOptions>();
  pseudoku::Recipe& recipe = options->recipe;
  const auto take_row = [&recipe](const std::string& value) { recipe.row = parse_row(value); };
  const auto take_cell = [&recipe](const std::string& value) { add_blanks(value, recipe.at); };

  command.option("ROW", "", "The numbers 1 to 4 in any order", take_row).required = true;
  command.number("N", "", recipe.blanks, 0, 16, "How many cells to blank").required = true;
  add_seed_option(command, options->seed);
  command.option("--at", "R,C", "The N cells to blank, counted from 0", take_cell).values =
      Option::Values::many;
  command.flag("--reverse", options->reverse, "Reverse the last two rows before shifting them");
  command.flag("--any", options->any, "Draw from all 12 grids that start with ROW");
  command.flag("--unique", recipe.unique, "Give only a puzzle with one solution");
  command.flag("--solution", options->solution, "Also print the full grid");
  command.run = [options] { return run_pseudoku(*options); };
}

}  // namespace tessera::cli
