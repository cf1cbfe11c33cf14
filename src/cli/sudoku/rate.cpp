#include "sudoku/rating/rate.hpp"

#include <memory>

#include <fmt/core.h>

#include "cli/sudoku/input.hpp"
#include "cli/sudoku/sudoku.hpp"
#include "formats/sudoku/writer.hpp"

namespace tessera::cli {
namespace {

struct RateOptions {
  SudokuInput input;
  std::string format = "line";
};

std::string unrated_record(const sudoku::Grid& puzzle, std::string_view status,
                           const std::string& format) {
  if (format == "line") return fmt::format("{}\n", status);
  const std::string cells = formats::sudoku_line(puzzle);
  if (format == "csv") return fmt::format("{},,,,{}\n", cells, status);
  return fmt::format(R"({{"puzzle":"{}","rating":null,"level":null,"effort":null,"status":"{}"}})",
                     cells, status);
}

std::string rated_record(const sudoku::Grid& puzzle, const sudoku::Difficulty& difficulty,
                         const std::string& format) {
  const auto& [rating, level, effort] = difficulty;
  if (format == "line") return fmt::format("{:.1f} {} {}\n", rating, level_name(level), effort);
  const std::string cells = formats::sudoku_line(puzzle);
  if (format == "csv") {
    return fmt::format("{},{:.1f},{},{},unique\n", cells, rating, level_name(level), effort);
  }
  return fmt::format(
      R"({{"puzzle":"{}","rating":{:.1f},"level":"{}","effort":{},"status":"unique"}})", cells,
      rating, level_name(level), effort);
}

Exit rate_all(const RateOptions& options) {
  RecordLayout layout;
  if (options.format == "csv")
    layout = {"puzzle,rating,level,effort,status\n", "", "", ",,,,error\n"};
  if (options.format == "json") layout = json_records();
  const auto rate_one = [&](const sudoku::Grid& puzzle,
                            const Control& control) -> std::optional<std::string> {
    const auto [verdict, solution] = sudoku::solve(puzzle, control);
    if (verdict == sudoku::Verdict::unknown) return std::nullopt;
    if (verdict != sudoku::Verdict::unique) {
      return unrated_record(puzzle, formats::verdict_name(verdict), options.format);
    }
    return rated_record(puzzle, sudoku::rate_solved(puzzle, solution), options.format);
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
