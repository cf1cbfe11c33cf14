#include <atomic>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include "cli/io/files.hpp"
#include "cli/sudoku/answers.hpp"
#include "cli/sudoku/sudoku.hpp"
#include "formats/sudoku/json.hpp"
#include "formats/sudoku/writer.hpp"
#include "tessera/sudoku_json.hpp"
#include "tessera/sudoku_listing.hpp"

namespace tessera::cli {
namespace {

using sudoku::Grid;
using sudoku::ListEnd;
using sudoku::variants::Digits;
using Variant = sudoku::variants::Puzzle;

/// Longer lists are printed as they are found, one puzzle after another.
constexpr std::uint64_t longest_held_list = 1000;

enum class Format { line, grid, csv, json, fpuzzles, link };

struct SolveOptions {
  SudokuInput input;
  bool any = false;
  bool all = false;
  std::optional<std::uint64_t> limit;
  std::string format = "line";
};

Format format_named(const std::string& name) {
  if (name == "grid") return Format::grid;
  if (name == "csv") return Format::csv;
  if (name == "fpuzzles") return Format::fpuzzles;
  if (name == "link") return Format::link;
  return name == "json" ? Format::json : Format::line;
}

bool writes_puzzles(Format format) {
  return format == Format::fpuzzles || format == Format::link;
}

RecordLayout layout_of(Format format, bool lists) {
  if (format == Format::csv) return csv_records("puzzle,solution,status");
  if (format == Format::json) return json_records();
  return format == Format::grid || lists ? spaced_records() : RecordLayout{};
}

// What differs between classic puzzles and variants. A variant's solution is held as a `Grid` too,
// whose box means nothing.

const Grid& as_grid(const Grid& solution) {
  return solution;  // NOLINT(bugprone-return-const-ref-from-parameter): a copy would be slow.
}
Grid as_grid(const Digits& solution) {
  return {{}, solution};
}

std::string framed(const Grid&, const Grid& solution) {
  return formats::framed_sudoku(solution);
}
std::string framed(const Variant& puzzle, const Grid& solution) {
  return formats::framed_regions(puzzle, solution.cells);
}

Variant as_variant(const Grid& puzzle) {
  return sudoku::variants::from_grid(puzzle);
}
Variant as_variant(const Variant& puzzle) {
  return puzzle;
}

/// In a format other than JSON. The solution may have no cells.
template <typename Puzzle>
void append_solution(Format format, const Puzzle& puzzle, const Grid& solution, const char* status,
                     std::string& text) {
  if (format == Format::csv) {
    text += fmt::format("{},{},{}\n", formats::sudoku_line({{}, puzzle.cells}),
                        formats::sudoku_line(solution), status);
  } else if (writes_puzzles(format)) {
    const auto write =
        format == Format::link ? sudoku::variants::to_link : sudoku::variants::to_fpuzzles;
    text += write(as_variant(puzzle), solution.cells) + '\n';
  } else if (format == Format::grid && !solution.cells.empty()) {
    text += framed(puzzle, solution);
  } else {
    formats::append_sudoku_line(solution, text);
    if (solution.cells.empty()) text += status;
    text += '\n';
  }
}

Exit print_answers(const SolveOptions& options, Format format) {
  std::atomic<std::uint64_t> unsolved = 0;
  const auto write = [&](const auto& puzzle, const auto& answer, std::string& text) {
    if (answer.verdict == sudoku::Verdict::unknown) return Written::nothing;
    if (format == Format::json) {
      text += answer_json(puzzle, answer);
    } else {
      const Grid& solution = as_grid(answer.solution);
      if (writes_puzzles(format) && solution.cells.empty()) ++unsolved;
      append_solution(format, puzzle, solution, formats::verdict_name(answer.verdict), text);
    }
    return Written::whole;
  };
  const auto solve_batch = [&](std::span<const Grid> puzzles, const Control& control) {
    auto solved =
        options.any ? sudoku::solve_any(puzzles, control) : sudoku::solve(puzzles, control);
    return [&write, puzzles, answers = std::move(solved)](std::size_t index, std::string& text) {
      return write(puzzles[index], answers[index], text);
    };
  };
  const auto solve_variant = [&](const Variant& puzzle, const Control& control, std::string& text) {
    return write(puzzle, options.any ? solve_any(puzzle, control) : solve(puzzle, control), text);
  };
  RecordPrinter printer(layout_of(format, false));
  const Exit exit = answer_batches(options.input, 512, solve_batch, solve_variant, printer);
  if (unsolved > 0) {
    flush_output();
    print_note(fmt::format("tessera: {} {} written without a solution, having {}", unsolved.load(),
                           unsolved == 1 ? "puzzle is" : "puzzles are",
                           options.any ? "none" : "none or several"));
  }
  return exit;
}

/// Writes the record of one puzzle's solutions, a solution at a time.
template <typename Puzzle>
class ListWriter {
 public:
  ListWriter(Format format, const Puzzle& puzzle, std::string& text)
      : format_(format), puzzle_(puzzle), text_(text) {}

  void add(const Grid& solution) {
    const bool is_first = last_.cells.empty();
    if (format_ == Format::json) {
      text_ += is_first ? formats::listing_json_start({{}, puzzle_.cells}) : ",";
      text_ += '"' + formats::sudoku_line(solution) + '"';
    } else if (format_ != Format::csv) {
      if (format_ == Format::grid && !is_first) text_ += '\n';
      append_solution(format_, puzzle_, solution, "", text_);
    } else if (!is_first) {
      // A row waits for the next, since the last says how the list ends.
      append_solution(format_, puzzle_, last_, "multiple", text_);
    }
    last_ = solution;
  }

  void finish(const sudoku::Listing& listing) {
    if (format_ == Format::json) {
      if (last_.cells.empty()) text_ += formats::listing_json_start({{}, puzzle_.cells});
      text_ += formats::listing_json_end(listing);
    } else if (format_ == Format::csv || last_.cells.empty()) {
      const char* cut = listing.end == ListEnd::limit ? "limit" : "stopped";
      const bool is_whole = listing.end == ListEnd::complete;
      append_solution(format_, puzzle_, last_,
                      is_whole ? formats::verdict_name(listing.verdict) : cut, text_);
    }
  }

 private:
  Format format_;
  const Puzzle& puzzle_;
  std::string& text_;
  Grid last_;
};

class Lister {
 public:
  Lister(Format format, std::uint64_t limit)
      : format_(format), limit_(limit), printer_(layout_of(format, true)) {}

  Exit print_lists(SudokuInput input) {
    if (is_streamed() && std::exchange(input.limits.threads, 1) > 1) {
      warn_if_given("--threads", fmt::format("lists of over {} solutions are made one by one",
                                             longest_held_list));
    }
    const auto list_batch = [this](std::span<const Grid> puzzles, const Control& control) {
      return [this, puzzles, &control](std::size_t index, std::string& text) {
        return write_list(puzzles[index], control, text);
      };
    };
    const auto list_variant = [this](const Variant& puzzle, const Control& control,
                                     std::string& text) {
      return write_list(puzzle, control, text);
    };
    const Exit exit =
        answer_batches(input, is_streamed() ? 1 : 16, list_batch, list_variant, printer_);
    if (capped_ > 0) {
      flush_output();
      print_note(fmt::format("tessera: {} {} more solutions than --limit {}", capped_.load(),
                             capped_ == 1 ? "puzzle has" : "puzzles have", limit_));
    }
    return exit;
  }

 private:
  [[nodiscard]] bool is_streamed() const { return limit_ > longest_held_list; }

  template <typename Puzzle>
  Written write_list(const Puzzle& puzzle, const Control& control, std::string& text) {
    ListWriter writer(format_, puzzle, text);
    const auto add = [&](const auto& solution) {
      writer.add(as_grid(solution));
      if (!is_streamed()) return;
      printer_.print(text);
      text.clear();
    };
    const sudoku::Listing listing = list_solutions(puzzle, limit_, add, control);
    if (listing.end == ListEnd::stopped && listing.solutions == 0) return Written::nothing;
    writer.finish(listing);
    if (listing.end == ListEnd::limit) ++capped_;
    return listing.end == ListEnd::stopped ? Written::part : Written::whole;
  }

  Format format_;
  std::uint64_t limit_;
  RecordPrinter printer_;
  std::atomic<std::uint64_t> capped_ = 0;
};

Exit solve_all(const SolveOptions& options) {
  const Format format = format_named(options.format);
  if (!options.all && !options.limit) return print_answers(options, format);
  if (options.any) throw InputError("--any asks for one solution, and --all or --limit for a list");
  return Lister(format, options.limit.value_or(any_number)).print_lists(options.input);
}

}  // namespace

void add_sudoku_solve(Command& parent) {
  auto options = std::make_shared<SolveOptions>();
  Command& command = parent.command("solve", "Print each puzzle's solution, or none, or multiple",
                                    {"tessera sudoku solve examples/sudoku.txt",
                                     "tessera sudoku solve --format grid examples/sudoku.txt",
                                     "tessera sudoku solve --format link examples/killer.json",
                                     "echo 12.............. | tessera sudoku solve --limit 3"});
  add_sudoku_input_options(command, options->input);
  command.flag("--any", options->any, "Print a solution even where there are several");
  command.flag("--all", options->all, "List every solution");
  command.number("--limit", "N", options->limit, 1, any_number, "List at most N solutions of each");
  command.choice("--format", "FORMAT", options->format,
                 {"line", "grid", "csv", "json", "fpuzzles", "link"},
                 "How to print the answers (default: line)");
  command.run = [options] { return solve_all(*options); };
}

}  // namespace tessera::cli
