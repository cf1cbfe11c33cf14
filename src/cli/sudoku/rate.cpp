#include <memory>

#include <fmt/core.h>

#include "cli/sudoku/answers.hpp"
#include "cli/sudoku/sudoku.hpp"
#include "formats/sudoku/writer.hpp"
#include "tessera/sudoku_json.hpp"

namespace tessera::cli {
namespace {

struct RateOptions {
  SudokuInput input;
  std::string format = "line";
};

std::string record_of(const sudoku::Grid& puzzle, const sudoku::Rating& rating,
                      const std::string& format) {
  if (format == "json") return sudoku::rating_json(puzzle, rating);
  const auto& [hardest, level, effort] = rating.difficulty;
  const char* status = formats::verdict_name(rating.verdict);
  const bool rated = rating.verdict == sudoku::Verdict::unique;
  if (format == "line") {
    return rated ? fmt::format("{:.1f} {} {}\n", hardest, level_name(level), effort)
                 : fmt::format("{}\n", status);
  }
  return fmt::format("{},{},{}\n", formats::sudoku_line(puzzle),
                     rated ? fmt::format("{:.1f},{},{}", hardest, level_name(level), effort) : ",,",
                     status);
}

Exit rate_all(const RateOptions& options) {
  RecordLayout layout;
  if (options.format == "csv") layout = csv_records("puzzle,rating,level,effort,status");
  if (options.format == "json") layout = json_records();
  const auto rate_one = [&](const sudoku::Grid& puzzle,
                            const Control& control) -> std::optional<std::string> {
    const sudoku::Rating rating = sudoku::try_rate(puzzle, control);
    if (rating.verdict == sudoku::Verdict::unknown) return std::nullopt;
    return record_of(puzzle, rating, options.format);
  };
  return answer_each(options.input, rate_one, layout);
}

}  // namespace

void add_sudoku_rate(Command& parent) {
  auto options = std::make_shared<RateOptions>();
  Command& command =
      parent.command("rate", "Print each puzzle's rating, level and effort",
                     {"tessera sudoku rate examples/sudoku.txt",
                      "tessera sudoku generate --count 5 | tessera sudoku rate --format csv"});
  add_sudoku_input_options(command, options->input);
  command.choice("--format", "FORMAT", options->format, {"line", "csv", "json"},
                 "How to print the ratings (default: line)");
  command.run = [options] { return rate_all(*options); };
}

}  // namespace tessera::cli
