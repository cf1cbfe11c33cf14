#include <memory>

#include <fmt/core.h>

#include "cli/sudoku/answers.hpp"
#include "cli/sudoku/sudoku.hpp"
#include "formats/sudoku/writer.hpp"
#include "tessera/sudoku_json.hpp"
#include "tessera/sudoku_variant_setting.hpp"

namespace tessera::cli {
namespace {

struct RateOptions {
  SudokuInput input;
  std::string format = "line";
};

template <class Puzzle>
std::optional<std::string> rating_record(const Puzzle& puzzle, const sudoku::Rating& rating,
                                         const std::string& format) {
  if (rating.verdict == sudoku::Verdict::unknown) return std::nullopt;
  if (format == "json") return rating_json(puzzle, rating);
  const auto& [hardest, level, effort] = rating.difficulty;
  const char* status = formats::verdict_name(rating.verdict);
  const bool rated = rating.verdict == sudoku::Verdict::unique;
  if (format == "line") {
    return rated ? fmt::format("{:.1f} {} {}\n", hardest, level_name(level), effort)
                 : fmt::format("{}\n", status);
  }
  return fmt::format("{},{},{}\n", formats::sudoku_line({{}, puzzle.cells}),
                     rated ? fmt::format("{:.1f},{},{}", hardest, level_name(level), effort) : ",,",
                     status);
}

Exit rate_all(const RateOptions& options) {
  RecordLayout layout;
  if (options.format == "csv") layout = csv_records("puzzle,rating,level,effort,status");
  if (options.format == "json") layout = json_records();
  const auto rate_classic = [&](const sudoku::Grid& puzzle, const Control& control) {
    return rating_record(puzzle, try_rate(puzzle, control), options.format);
  };
  const auto rate_variant = [&](const sudoku::variants::Puzzle& puzzle, const Control& control) {
    return rating_record(puzzle, rate(puzzle, control), options.format);
  };
  return answer_each(options.input, rate_classic, rate_variant, layout);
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
