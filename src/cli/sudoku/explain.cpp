#include <memory>

#include <fmt/core.h>

#include "cli/sudoku/answers.hpp"
#include "cli/sudoku/sudoku.hpp"
#include "formats/sudoku/writer.hpp"
#include "tessera/sudoku_json.hpp"
#include "tessera/sudoku_variant_setting.hpp"

namespace tessera::cli {
namespace {

struct ExplainOptions {
  SudokuInput input;
  bool hint = false;
  std::string format = "text";
};

std::string text_of(const std::vector<sudoku::Step>& steps, bool hint) {
  if (steps.empty()) return "The grid is already full.\n";
  if (hint) return sudoku::step_text(steps.front()) + '\n';
  std::string text;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    text += fmt::format("{}. {}\n", index + 1, sudoku::step_text(steps[index]));
  }
  return text;
}

template <class Puzzle>
std::optional<std::string> explanation_record(const Puzzle& puzzle,
                                              const sudoku::Explanation& explanation,
                                              const ExplainOptions& options) {
  if (explanation.verdict == sudoku::Verdict::unknown) return std::nullopt;
  if (options.format == "json") return explanation_json(puzzle, explanation);
  if (explanation.verdict == sudoku::Verdict::unique)
    return text_of(explanation.steps, options.hint);
  return fmt::format("{}\n", formats::verdict_name(explanation.verdict));
}

Exit explain_all(const ExplainOptions& options) {
  RecordLayout layout;
  if (!options.hint) layout = spaced_records();
  if (options.format == "json") layout = json_records();
  const auto explain_classic = [&](const sudoku::Grid& puzzle, const Control& control) {
    const auto find = options.hint ? sudoku::try_hint : sudoku::try_explain;
    return explanation_record(puzzle, find(puzzle, control), options);
  };
  const auto explain_variant = [&](const sudoku::variants::Puzzle& puzzle, const Control& control) {
    const auto find = options.hint ? sudoku::variants::hint : sudoku::variants::explain;
    return explanation_record(puzzle, find(puzzle, control), options);
  };
  return answer_each(options.input, explain_classic, explain_variant, layout);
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
