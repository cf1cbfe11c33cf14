#include "cli/sudoku/book_puzzles.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "cli/io/files.hpp"
#include "cli/io/stop.hpp"
#include "cli/seed.hpp"
#include "formats/book/plan.hpp"
#include "formats/sudoku/writer.hpp"
#include "render/sudoku/answers.hpp"
#include "tessera/sudoku_play.hpp"

namespace tessera::cli {
namespace {

using formats::most_book_puzzles;
using render::BookPuzzle;

/// Equal only for equal puzzles.
std::string identity_of(const BookPuzzle& entry) {
  const auto* grid = std::get_if<sudoku::Grid>(&entry.puzzle);
  return grid != nullptr ? formats::sudoku_line(*grid)
                         : to_fpuzzles(std::get<sudoku::variants::Puzzle>(entry.puzzle));
}

/// An f-puzzles file with no further rules holds a classic puzzle, and is printed as one.
BookPuzzle book_puzzle_of(formats::SudokuEntry& entry) {
  if (!entry.variant) return {std::move(entry.grid)};
  sudoku::variants::Puzzle& puzzle = *entry.variant;
  std::string title = puzzle.title;
  if (!puzzle.author.empty()) title += (title.empty() ? "" : " · ") + puzzle.author;
  if (std::optional<sudoku::Grid> grid = to_grid(puzzle)) return {std::move(*grid), title};
  return {std::move(puzzle), title};
}

bool is_full(const render::AnySudoku& puzzle) {
  if (const auto* grid = std::get_if<sudoku::Grid>(&puzzle)) return sudoku::is_solved(*grid, *grid);
  return is_solved(std::get<sudoku::variants::Puzzle>(puzzle), render::clues_of(puzzle));
}

bool solves_last(const sudoku::Grid& full, const std::vector<BookPuzzle>& puzzles) {
  const auto* last = puzzles.empty() ? nullptr : std::get_if<sudoku::Grid>(&puzzles.back().puzzle);
  return last != nullptr && sudoku::is_solved(*last, full);
}

}  // namespace

render::AnySudoku PuzzleSource::stand_in() const {
  if (!recipe.variants.empty()) {
    const SudokuShape& shape = input.shape;
    return sudoku::variants::blank_puzzle(shape.box ? shape.box->size() : shape.size.value_or(9));
  }
  const sudoku::Box box = input.shape.chosen_box().value_or(sudoku::Box{});
  return sudoku::Grid{box, sudoku::variants::Digits(box.size() * box.size())};
}

void add_source_options(Command& command, PuzzleSource& source) {
  add_sudoku_input_options(command, source.input);
  for (Option& option : command.options) {
    if (option.names == "FILE") {
      option.help =
          "Puzzles in any form that solve reads; - for standard input (default: make new ones)";
    }
    if (option.names == "--alphabet") {
      option.help = "The symbols to read and print: standard, hex, letters, or such as A-F";
    }
  }
  command.number("--count", "N", source.count, 1, most_book_puzzles,
                 "How many puzzles to make (default: 24)");
  add_recipe_options(command, source.recipe);
}

std::vector<BookPuzzle> PuzzleGatherer::read(const SudokuInput& input) const {
  InputFile file(input.path);
  formats::SudokuReader reader([&file](std::span<char> buffer) { return file.read(buffer); },
                               input.hints());
  std::vector<BookPuzzle> puzzles;
  while (std::optional<formats::SudokuEntry> entry = reader.next()) {
    abandon_if_stopped();
    if (!entry->error.empty()) throw InputError(entry->error, entry->line);
    const auto warn = [&](const std::string& text) {
      print_note(FileError(input.path, "warning: " + text, entry->line).what());
    };
    if (!entry->warning.empty()) warn(entry->warning + ", and they are not printed");
    BookPuzzle puzzle = book_puzzle_of(*entry);
    const auto* grid = std::get_if<sudoku::Grid>(&puzzle.puzzle);
    if (is_full(puzzle.puzzle)) {
      if (grid != nullptr && solves_last(*grid, puzzles)) continue;
      if (!for_picture_) {
        warn("a full grid is no puzzle, and is left out");
        continue;
      }
    }
    if (gathered_ + puzzles.size() >= most_book_puzzles) {
      throw InputError(fmt::format("more than the limit of {} puzzles", most_book_puzzles),
                       entry->line);
    }
    puzzles.push_back(std::move(puzzle));
  }
  if (puzzles.empty()) throw InputError(no_sudokus);
  if (for_picture_ && puzzles.size() > 1) {
    throw InputError(fmt::format(
        "there are {} puzzles, and an SVG or PNG holds one; write a PDF for more", puzzles.size()));
  }
  return puzzles;
}

std::optional<std::vector<BookPuzzle>> PuzzleGatherer::make(const PuzzleSource& source) const {
  const std::uint64_t count = source.count.value_or(for_picture_ ? 1 : usual_book_count);
  if (gathered_ + count > most_book_puzzles) {
    throw InputError(fmt::format("more than the limit of {} puzzles", most_book_puzzles));
  }
  RecipeOptions recipe = source.recipe;
  recipe.generous = true;
  recipe.seed = seed_or_fresh(recipe.seed);

  std::vector<BookPuzzle> puzzles;
  const auto keep = [&](BookPuzzle entry) {
    if (puzzles.size() == count || earlier_.contains(identity_of(entry))) return;
    puzzles.push_back(std::move(entry));
  };
  const auto keep_classic = [&](const sudoku::Grid& puzzle) { keep({puzzle}); };
  const auto keep_variant = [&](const sudoku::variants::Entry& entry) { keep({entry.puzzle}); };
  // Small grids have few enough puzzles for two sections to meet.
  for (std::uint64_t asked = count; puzzles.size() < count; asked += count - puzzles.size()) {
    puzzles.clear();
    const SudokuInput& input = source.input;
    const Exit exit =
        recipe.variants.empty()
            ? generate_sudokus(input.shape, recipe, asked, input.limits, keep_classic)
            : generate_variants(input.shape, recipe, asked, input.limits, keep_variant);
    if (exit != Exit::answered) return std::nullopt;
  }
  return puzzles;
}

std::optional<std::vector<BookPuzzle>> PuzzleGatherer::gather(const PuzzleSource& source) {
  const SudokuInput& input = source.input;
  std::optional<std::vector<BookPuzzle>> puzzles =
      source.is_file() ? blaming_file(input.path, [&] { return read(input); }) : make(source);
  if (!puzzles) return std::nullopt;

  using render::Grading;
  const Grading grading = for_picture_       ? Grading::none
                          : source.is_file() ? Grading::level
                                             : Grading::effort;
  const Supervisor supervisor(input.limits);
  const bool is_complete = blaming_file(input.path, [&] {
    return render::work_out_answers(*puzzles, grading, supervisor.control());
  });
  if (!is_complete) throw Abandoned();
  if (!source.is_file()) {
    std::stable_sort(puzzles->begin(), puzzles->end(), [](const auto& one, const auto& other) {
      return std::pair(one.difficulty.level, one.difficulty.effort) <
             std::pair(other.difficulty.level, other.difficulty.effort);
    });
  }
  gathered_ += puzzles->size();
  for (const BookPuzzle& entry : *puzzles) earlier_.insert(identity_of(entry));
  return puzzles;
}

}  // namespace tessera::cli
