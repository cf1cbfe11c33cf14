#include <memory>

#include <fmt/core.h>

#include "cli/sudoku/input.hpp"
#include "cli/sudoku/sudoku.hpp"
#include "formats/sudoku/writer.hpp"
#include "tessera/sudoku_json.hpp"

namespace tessera::cli {
namespace {

using sudoku::Verdict;

struct SolveOptions {
  SudokuInput input;
  std::string format = "line";
};

void append_line(const sudoku::Grid& /*puzzle*/, const sudoku::Answer& answer, std::string& text) {
  formats::append_sudoku_line(answer.solution, text);
  if (answer.verdict != Verdict::unique) text += formats::verdict_name(answer.verdict);
  text += '\n';
}

void append_grid(const sudoku::Grid& puzzle, const sudoku::Answer& answer, std::string& text) {
  if (answer.verdict == Verdict::unique) {
    text += formats::framed_sudoku(answer.solution);
  } else {
    append_line(puzzle, answer, text);
  }
}

void append_csv(const sudoku::Grid& puzzle, const sudoku::Answer& answer, std::string& text) {
  text += fmt::format("{},{},{}\n", formats::sudoku_line(puzzle),
                      formats::sudoku_line(answer.solution), formats::verdict_name(answer.verdict));
}

void append_json(const sudoku::Grid& puzzle, const sudoku::Answer& answer, std::string& text) {
  text += sudoku::answer_json(puzzle, answer);
}

Exit solve_all(const SolveOptions& options) {
  auto* append = append_line;
  RecordLayout layout;
  if (options.format == "grid") {
    append = append_grid;
    layout.separator = "\n";
  } else if (options.format == "csv") {
    append = append_csv;
    layout = {"puzzle,solution,status\n", "", "", ",,error\n"};
  } else if (options.format == "json") {
    append = append_json;
    layout = json_records();
  }
  const auto solve_batch = [append](std::span<const sudoku::Grid> puzzles, const Control& control) {
    return [append, puzzles, answers = sudoku::solve(puzzles, control)](std::size_t index,
                                                                        std::string& text) {
      if (answers[index].verdict == Verdict::unknown) return false;
      append(puzzles[index], answers[index], text);
      return true;
    };
  };
  return answer_batches(options.input, 512, solve_batch, layout);
}

}  // namespace

void add_sudoku_solve(Command& parent) {
  auto options = std::make_shared<SolveOptions>();
  Command& command = parent.command("solve", "Print each puzzle's solution, or none, or multiple",
                                    {"tessera sudoku solve examples/sudoku.txt",
                                     "tessera sudoku solve --format grid examples/sudoku.txt"});
  add_sudoku_input_options(command, options->input);
  command.choice("--format", "FORMAT", options->format, {"line", "grid", "csv", "json"},
                 "How to print the answers (default: line)");
  command.run = [options] { return solve_all(*options); };
}

}  // namespace tessera::cli
