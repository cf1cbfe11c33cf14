#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "cli/limits.hpp"
#include "formats/sudoku/reader.hpp"
#include "tessera/sudoku.hpp"

namespace tessera::cli {

/// The values of --size and --box.
struct SudokuShape {
  std::optional<int> size;
  std::optional<sudoku::Box> box;

  /// The box that they ask for, if either was given. Throws InputError if they make no grid.
  [[nodiscard]] std::optional<sudoku::Box> chosen_box() const;
};

/// The options of a command that reads puzzles.
struct SudokuInput {
  std::string path = "-";
  SudokuShape shape;
  std::string alphabet;
  Limits limits;

  [[nodiscard]] formats::SudokuHints hints() const { return {shape.chosen_box(), alphabet}; }
};

/// Adds --size and --box.
void add_sudoku_shape_options(Command& command, SudokuShape& shape);

/// Adds FILE, --size, --box, --alphabet, --threads and --time-limit.
void add_sudoku_input_options(Command& command, SudokuInput& input);

inline constexpr const char* no_sudokus = "there is no puzzle in it";

}  // namespace tessera::cli
