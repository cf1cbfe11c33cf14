#include "cli/sudoku/input.hpp"

#include <fmt/core.h>

#include "formats/sudoku/symbols.hpp"
#include "tessera/error.hpp"

namespace tessera::cli {
namespace {

sudoku::Box parse_box(const std::string& text) {
  const auto [rows, columns] = parse_rows_by_columns(text, 2, 12);
  const sudoku::Box box{rows, columns};
  sudoku::validate(box);
  return box;
}

}  // namespace

std::optional<sudoku::Box> SudokuShape::chosen_box() const {
  if (box && size && box->size() != *size) {
    throw InputError(fmt::format("--box {}x{} makes a grid of size {}, not {}", box->rows,
                                 box->columns, box->size(), *size));
  }
  if (box || !size) return box;
  if (const std::optional<sudoku::Box> usual = sudoku::usual_box(*size)) return usual;
  throw InputError(fmt::format(
      "size {} has no usual box; give --box, or a size of 4, 6, 8, 9, 12, 16 or 25", *size));
}

void add_sudoku_shape_options(Command& command, SudokuShape& shape) {
  command.number("--size", "N", shape.size, 4, 25, "Cells in a row: 4, 6, 8, 9, 12, 16 or 25");
  command.option("--box", "RxC", "Rows and columns of a box, if not the usual ones",
                 [&shape](const std::string& value) { shape.box = parse_box(value); });
}

void add_sudoku_input_options(Command& command, SudokuInput& input) {
  command.text("FILE", "", input.path,
               "Puzzles as lines, grids, CSV, f-puzzles JSON or links (default: standard input)");
  add_sudoku_shape_options(command, input.shape);
  command.option(
      "--alphabet", "SYMBOLS", "The file's symbols: standard, hex, letters, or such as 0-9A-F",
      [&input](const std::string& value) { input.alphabet = formats::parse_alphabet(value); });
  add_threads_option(command, input.limits.threads);
  add_time_limit_option(command, input.limits);
}

}  // namespace tessera::cli
