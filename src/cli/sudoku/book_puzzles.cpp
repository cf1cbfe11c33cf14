#include "cli/sudoku/book_puzzles.hpp"

#include <utility>

#include <fmt/core.h>

#include "cli/io/files.hpp"
#include "cli/io/stop.hpp"
#include "tessera/sudoku_play.hpp"

namespace tessera::cli {
namespace {

using sudoku::Grid;

std::vector<Grid> read_puzzles(formats::SudokuReader& reader, const std::string& path,
                               bool keeps_full_grids) {
  std::vector<Grid> puzzles;
  while (std::optional<formats::SudokuEntry> entry = reader.next()) {
    throw_if_stopped();
    if (!entry->error.empty()) throw InputError(entry->error, entry->line);
    if (sudoku::is_solved(entry->grid, entry->grid)) {
      if (!puzzles.empty() && sudoku::is_solved(puzzles.back(), entry->grid)) continue;
      if (!keeps_full_grids) {
        print_note(
            FileError(path, "warning: a full grid is no puzzle, and is left out", entry->line)
                .what());
        continue;
      }
    }
    if (puzzles.size() == most_book_puzzles) {
      throw InputError(fmt::format("more than the limit of {} puzzles", most_book_puzzles),
                       entry->line);
    }
    puzzles.push_back(std::move(entry->grid));
  }
  if (puzzles.empty()) throw InputError(no_sudokus);
  return puzzles;
}

}  // namespace

std::vector<Grid> read_book_puzzles(const SudokuInput& input, bool keeps_full_grids) {
  InputFile file(input.path);
  formats::SudokuReader reader([&file](std::span<char> buffer) { return file.read(buffer); },
                               input.hints());
  return blaming_file(input.path,
                      [&] { return read_puzzles(reader, input.path, keeps_full_grids); });
}

}  // namespace tessera::cli
