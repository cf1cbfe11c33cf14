#include <limits>
#include <memory>

#include <fmt/core.h>

#include "cli/sudoku/input.hpp"
#include "cli/sudoku/sudoku.hpp"
#include "formats/sudoku/steps.hpp"
#include "formats/sudoku/writer.hpp"
#include "sudoku/rating/rate.hpp"

namespace tessera::cli {
namespace {

struct ExplainOptions {
  SudokuInput input;
  bool hint = false;
  std::string format = "text";
};

std::string text_of(const std::vector<sudoku::Step>& steps, bool hint) {
  if (steps.empty()) return "The grid is already full.\n";
  if (hint) return formats::step_text(steps.front()) + '\n';
  std::string text;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    text += fmt::format("{}. {}\n", index + 1, formats::step_text(steps[index]));
  }
  return text;
}

std::optional<std::string> explain_one(const sudoku::Grid& puzzle, const Control& control,
                                       const ExplainOptions& options) {
  const auto [verdict, solution] = sudoku::solve(puzzle, control);
  if (verdict == sudoku::Verdict::unknown) return std::nullopt;
  std::vector<sudoku::Step> steps;
  if (verdict == sudoku::Verdict::unique) {
    const std::size_t most = options.hint ? 1 : std::numeric_limits<std::size_t>::max();
    steps = sudoku::explain_solved(puzzle, solution, most);
  }
  if (options.format == "json") {
    return fmt::format(R"({{"puzzle":"{}","steps":{},"status":"{}"}})",
                       formats::sudoku_line(puzzle), formats::steps_json(steps),
                       formats::verdict_name(verdict));
  }
  if (verdict != sudoku::Verdict::unique)
    return fmt::format("{}\n", formats::verdict_name(verdict));
  return text_of(steps, options.hint);
}

Exit explain_all(const ExplainOptions& options) {
  RecordLayout layout;
  if (!options.hint) layout.separator = "\n";
  if (options.format == "json") layout = json_records();
  const auto explain = [&](const sudoku::Grid& puzzle, const Control& control) {
    return explain_one(puzzle, control, options);
  };
  return answer_each(options.input, explain, layout);
}

}  // namespace

void add_sudoku_explain(Command& parent) {
  auto options = std::make_shared<ExplainOptions>();
  Command& command =
      parent.command("explain", "Give the steps by which a person solves each puzzle",
                     {"tessera sudoku explain examples/sudoku.txt",
                      "tessera sudoku explain --hint examples/sudoku.txt"});
  add_sudoku_input_options(command, options->input);
  command.flag("--hint", options->hint, "Give only the next step");
  command.choice("--format", "FORMAT", options->format, {"text", "json"},
                 "How to print the steps (default: text)");
  command.run = [options] { return explain_all(*options); };
}

}  // namespace tessera::cli
