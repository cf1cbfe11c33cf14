#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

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
};

/// Adds --size and --box.
void add_sudoku_shape_options(Command& command, SudokuShape& shape);

/// Adds FILE, --size, --box, --alphabet, --threads and --time-limit.
void add_sudoku_input_options(Command& command, SudokuInput& input);

/// Every puzzle of the file. Throws FileError for a malformed one, for none, and past `most`.
std::vector<sudoku::Grid> read_all_sudokus(const SudokuInput& input, std::size_t most);

/// What stands around and between the records of an output, one record a puzzle.
struct RecordLayout {
  std::string header;
  std::string separator;
  std::string footer;
  std::string error = "error\n";  ///< The record of a malformed puzzle.
};

/// A JSON array with a record a line. The records do not end in LF.
RecordLayout json_records();

/// The record for a puzzle, or nullopt if `control` stopped the work. An InputError makes the
/// puzzle count as malformed. Called from several threads at once.
using AnswerOne = std::function<std::optional<std::string>(const sudoku::Grid&, const Control&)>;

/// Streams the file's puzzles through `answer` and prints their records in order. A malformed
/// puzzle gets the layout's error record, its cause goes to standard error, and the rest go on.
Exit answer_each(const SudokuInput& input, const AnswerOne& answer,
                 const RecordLayout& layout = {});

/// Appends the record of the batch's puzzle with this index; false if the work was stopped.
using WriteRecord = std::function<bool(std::size_t, std::string&)>;
using AnswerBatch = std::function<WriteRecord(std::span<const sudoku::Grid>, const Control&)>;

/// As `answer_each`, for work that is faster on many puzzles at once: `batch` of them, if 9x9.
Exit answer_batches(const SudokuInput& input, std::size_t batch, const AnswerBatch& answer,
                    const RecordLayout& layout);

}  // namespace tessera::cli
