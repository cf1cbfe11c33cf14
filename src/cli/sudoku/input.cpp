#include "cli/sudoku/input.hpp"

#include <csignal>
#include <exception>
#include <utility>

#include <fmt/core.h>
#include <unistd.h>

#include "cli/io/files.hpp"
#include "core/jobs.hpp"
#include "formats/sudoku/symbols.hpp"

namespace tessera::cli {
namespace {

constexpr const char* no_puzzles = "there is no puzzle in it";

sudoku::Box parse_box(const std::string& text) {
  const auto [rows, columns] = parse_rows_by_columns(text, 2, 12);
  const sudoku::Box box{rows, columns};
  sudoku::validate(box);
  return box;
}

formats::SudokuReader reader_of(InputFile& file, const SudokuInput& input) {
  return formats::SudokuReader([&file](std::span<char> buffer) { return file.read(buffer); },
                               {input.shape.chosen_box(), input.alphabet});
}

/// Consecutive entries of the file, and what is to be printed for them.
struct Batch {
  struct Place {
    std::size_t line;
    std::string error;
  };

  std::vector<Place> places;
  std::vector<sudoku::Grid> puzzles;  ///< One for each place without an error.
  std::string records;                ///< Each has the layout's separator before it.
  std::optional<std::size_t> stopped_at_line;
};

class BatchReader {
 public:
  BatchReader(const SudokuInput& input, std::size_t batch)
      : file_(input.path), reader_(reader_of(file_, input)), batch_(batch) {}

  std::optional<Batch> next() {
    Batch batch;
    batch.places.reserve(batch_);
    batch.puzzles.reserve(batch_);
    while (batch.places.size() < batch_) {
      std::optional<formats::SudokuEntry> entry = next_entry();
      if (!entry) break;
      const bool large = entry->grid.box.size() > 12;
      if (entry->error.empty()) batch.puzzles.push_back(std::move(entry->grid));
      batch.places.push_back({entry->line, std::move(entry->error)});
      if (large) break;
    }
    if (batch.places.empty()) return std::nullopt;
    return batch;
  }

  /// What ended the reading early is raised only after the puzzles before it have been answered.
  void raise_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  std::optional<formats::SudokuEntry> next_entry() {
    try {
      if (!failure_) return reader_.next();
    } catch (const std::runtime_error&) {
      failure_ = std::current_exception();
    }
    return std::nullopt;
  }

  InputFile file_;
  formats::SudokuReader reader_;
  std::size_t batch_;
  std::exception_ptr failure_;
};

void write_records(Batch& batch, const WriteRecord& write, const RecordLayout& layout) {
  std::size_t puzzle = 0;
  for (Batch::Place& place : batch.places) {
    const std::size_t start = batch.records.size();
    batch.records += layout.separator;
    try {
      if (place.error.empty() && !write(puzzle++, batch.records)) {
        batch.records.resize(start);
        batch.stopped_at_line = place.line;
        return;
      }
    } catch (const InputError& error) {
      place.error = error.what();
    }
    if (!place.error.empty()) batch.records += layout.error;
  }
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
  command.text("FILE", "", input.path, "Puzzles as lines, grids or CSV (default: standard input)");
  add_sudoku_shape_options(command, input.shape);
  command.option(
      "--alphabet", "SYMBOLS", "The file's symbols: standard, hex, letters, or such as 0-9A-F",
      [&input](const std::string& value) { input.alphabet = formats::parse_alphabet(value); });
  add_threads_option(command, input.limits.threads);
  add_time_limit_option(command, input.limits);
}

std::vector<sudoku::Grid> read_all_sudokus(const SudokuInput& input, std::size_t most) {
  InputFile file(input.path);
  formats::SudokuReader reader = reader_of(file, input);
  return blaming_file(input.path, [&] {
    std::vector<sudoku::Grid> puzzles;
    while (std::optional<formats::SudokuEntry> entry = reader.next()) {
      if (!entry->error.empty()) throw InputError(entry->error, entry->line);
      if (puzzles.size() == most) {
        throw InputError(fmt::format("more than the limit of {} puzzles", most), entry->line);
      }
      puzzles.push_back(std::move(entry->grid));
    }
    if (puzzles.empty()) throw InputError(no_puzzles);
    return puzzles;
  });
}

RecordLayout json_records() {
  return {"[\n", ",\n", "\n]\n", R"({"status":"error"})"};
}

Exit answer_each(const SudokuInput& input, const AnswerOne& answer, const RecordLayout& layout) {
  const auto one_by_one = [&](std::span<const sudoku::Grid> puzzles, const Control& control) {
    return [&answer, &control, puzzles](std::size_t index, std::string& records) {
      if (must_stop(control)) return false;
      const std::optional<std::string> record = answer(puzzles[index], control);
      if (record) records += *record;
      return record.has_value();
    };
  };
  return answer_batches(input, 16, one_by_one, layout);
}

Exit answer_batches(const SudokuInput& input, std::size_t batch_size, const AnswerBatch& answer,
                    const RecordLayout& layout) {
  BatchReader reader(input, batch_size);
  const Supervisor supervisor(input.limits);
  // Someone who is typing puzzles expects the first Ctrl-C to end the program.
  if (input.path == "-" && isatty(STDIN_FILENO) != 0) std::signal(SIGINT, SIG_DFL);
  Control control = supervisor.control();
  control.on_progress = nullptr;

  Exit exit = Exit::answered;
  bool started = false;
  const auto work = [&](Batch batch, unsigned) {
    if (must_stop(control)) {
      batch.stopped_at_line = batch.places[0].line;
    } else {
      write_records(batch, answer(batch.puzzles, control), layout);
    }
    batch.puzzles.clear();
    return batch;
  };
  const auto deliver = [&](const Batch& batch) {
    if (!batch.records.empty()) {
      if (!started) print(layout.header);
      print(std::string_view(batch.records).substr(started ? 0 : layout.separator.size()));
      started = true;
    }
    for (const Batch::Place& place : batch.places) {
      if (place.line == batch.stopped_at_line) {
        const std::string cause =
            supervisor.cause_of_stop() + "; the answers end before this puzzle";
        print_note(FileError(input.path, cause, place.line).what());
        exit = Exit::cut_short;
        return false;
      }
      if (place.error.empty()) continue;
      print_note(FileError(input.path, place.error, place.line).what());
      exit = Exit::bad_input;
    }
    return true;
  };
  run_in_order(
      thread_count(control), [&] { return reader.next(); }, work, deliver);
  if (started) print(layout.footer);
  blaming_file(input.path, [&] { reader.raise_failure(); });
  if (!started && exit == Exit::answered) throw FileError(input.path, no_puzzles);
  return exit;
}

}  // namespace tessera::cli
