#include <atomic>
#include <memory>

#include <fmt/core.h>

#include "cli/io/files.hpp"
#include "cli/sudoku/answers.hpp"
#include "cli/sudoku/sudoku.hpp"
#include "formats/sudoku/writer.hpp"
#include "tessera/sudoku_json.hpp"

namespace tessera::cli {
namespace {

constexpr std::uint64_t default_limit = 1'000'000;

struct CountOptions {
  SudokuInput input;
  std::optional<std::uint64_t> limit;
  std::string format = "line";
};

/// For a classic puzzle or a variant.
template <typename Puzzle>
std::string count_record(const Puzzle& puzzle, sudoku::Count count, std::uint64_t limit,
                         const std::string& format) {
  if (format == "line") return fmt::format("{}\n", count.solutions);
  if (format == "json") return count_json(puzzle, count, limit);
  return fmt::format("{},{},{}\n", formats::sudoku_line({{}, puzzle.cells}), count.solutions,
                     formats::count_status(count, limit));
}

Exit count_all(const CountOptions& options) {
  RecordLayout layout;
  if (options.format == "csv") layout = csv_records("puzzle,count,status");
  if (options.format == "json") layout = json_records();

  const std::uint64_t limit = options.limit.value_or(default_limit);
  std::atomic<std::uint64_t> capped = 0;
  const auto count_one = [&](const auto& puzzle,
                             const Control& control) -> std::optional<std::string> {
    const sudoku::Count found = count(puzzle, limit, control);
    if (!found.complete) return std::nullopt;
    if (found.solutions == limit) ++capped;
    return count_record(puzzle, found, limit, options.format);
  };
  const Exit exit = answer_each(options.input, count_one, count_one, layout);
  if (capped == 0) return exit;

  flush_output();
  print_note(fmt::format("tessera: {} {} reached --limit {}, and may have more solutions",
                         capped.load(), capped == 1 ? "puzzle" : "puzzles", limit));
  // Counting up to a limit that the user chose is the answer that was asked for.
  return exit == Exit::answered && !options.limit ? Exit::cut_short : exit;
}

}  // namespace

void add_sudoku_count(Command& parent) {
  auto options = std::make_shared<CountOptions>();
  Command& command = parent.command("count", "Count each puzzle's solutions",
                                    {"tessera sudoku count examples/sudoku.txt",
                                     "echo ................ | tessera sudoku count --limit 1000"});
  add_sudoku_input_options(command, options->input);
  command.number("--limit", "N", options->limit, 1, any_number,
                 "Count no further than this (default: 1000000)");
  command.choice("--format", "FORMAT", options->format, {"line", "csv", "json"},
                 "How to print the counts (default: line)");
  command.run = [options] { return count_all(*options); };
}

}  // namespace tessera::cli
