#include "formats/sudoku/json.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "formats/sudoku/writer.hpp"
#include "sudoku/rating/level.hpp"
#include "tessera/error.hpp"
#include "tessera/sudoku_file.hpp"
#include "tessera/sudoku_json.hpp"
#include "tessera/sudoku_variant_setting.hpp"

// Records are formatted and not built as values, which would take longer than solving a puzzle.

namespace tessera::formats {

std::string listing_json_start(const sudoku::Grid& puzzle) {
  return fmt::format(R"({{"puzzle":"{}","solutions":[)", sudoku_line(puzzle));
}

std::string grid_json(const sudoku::Grid& grid) {
  return '"' + sudoku::to_text(grid) + '"';
}

std::string listing_json_end(const sudoku::Listing& listing) {
  return fmt::format(R"(],"status":"{}","complete":{}}})", verdict_name(listing.verdict),
                     listing.end == sudoku::ListEnd::complete);
}

}  // namespace tessera::formats

namespace tessera::sudoku {
namespace {

using formats::grid_json;
using formats::verdict_name;

template <class Items, class Write>
std::string with_commas(const Items& items, Write write) {
  std::string text;
  for (const auto& item : items) {
    if (!text.empty()) text += ',';
    text += write(item);
  }
  return text;
}

std::string text_json(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string cell_json(const Cell& cell) {
  return fmt::format(R"({{"row":{},"column":{}}})", cell.row + 1, cell.column + 1);
}

std::string candidate_json(const Candidate& candidate) {
  return fmt::format(R"({{"row":{},"column":{},"digit":{}}})", candidate.row + 1,
                     candidate.column + 1, candidate.digit);
}

std::string step_json(const Step& step) {
  return fmt::format(
      R"({{"technique":{},"rating":{:.1f},"placed":{},"removed":{},"sentence":{},"rests_on":{}}})",
      text_json(step.technique), step.rating, step.placed ? candidate_json(*step.placed) : "null",
      candidates_json(step.removed), text_json(step.sentence), cells_json(step.rests_on));
}

std::string flaw_json(const std::optional<Flaw>& flaw) {
  if (!flaw) return "null";
  return fmt::format(R"({{"sentence":{},"cells":{}}})", text_json(flaw->sentence),
                     cells_json(flaw->cells));
}

std::string answer_members(const Grid& puzzle, const Answer& answer) {
  return fmt::format(R"("puzzle":{},"solution":{},"status":"{}")", grid_json(puzzle),
                     answer.solution.cells.empty() ? "null" : grid_json(answer.solution),
                     verdict_name(answer.verdict));
}

std::string rating_record(const std::string& puzzle, const Rating& rating) {
  const auto& [hardest, level, effort] = rating.difficulty;
  const std::string figures = rating.verdict == Verdict::unique
                                  ? fmt::format(R"("rating":{:.1f},"level":"{}","effort":{})",
                                                hardest, level_name(level), effort)
                                  : R"("rating":null,"level":null,"effort":null)";
  return fmt::format(R"({{"puzzle":{},{},"status":"{}"}})", puzzle, figures,
                     verdict_name(rating.verdict));
}

std::string explanation_record(const std::string& puzzle, const Explanation& explanation) {
  return fmt::format(R"({{"puzzle":{},"steps":[{}],"status":"{}"}})", puzzle,
                     with_commas(explanation.steps, step_json), verdict_name(explanation.verdict));
}

std::string clues_json(const variants::Puzzle& puzzle) {
  validate(puzzle);
  return '"' + variants::to_text(puzzle.cells) + '"';
}

/// An object with more members.
std::string extended(std::string object, const std::string& members) {
  return object.insert(object.size() - 1, ',' + members);
}

}  // namespace

std::string answer_json(const Grid& puzzle, const Answer& answer) {
  return '{' + answer_members(puzzle, answer) + '}';
}

std::string count_json(const Grid& puzzle, const Count& count, std::uint64_t limit) {
  return fmt::format(R"({{"puzzle":{},"count":"{}","status":"{}"}})", grid_json(puzzle),
                     count.solutions, formats::count_status(count, limit));
}

std::string listing_json(const Grid& puzzle, std::span<const Grid> solutions,
                         const Listing& listing) {
  validate(puzzle);
  return formats::listing_json_start(puzzle) + with_commas(solutions, grid_json) +
         formats::listing_json_end(listing);
}

std::string generated_json(const Grid& puzzle) {
  const Answer answer = solve(puzzle);
  if (answer.verdict != Verdict::unique) {
    throw InputError("the puzzle does not have exactly one solution");
  }
  return entry_json(
      {puzzle, answer.solution, level_within(puzzle, Level::extreme).value_or(Level::extreme)});
}

std::string entry_json(const Entry& entry) {
  return fmt::format(R"({{"puzzle":{},"solution":{},"level":"{}"}})", grid_json(entry.puzzle),
                     grid_json(entry.solution), level_name(entry.level));
}

std::string rating_json(const Grid& puzzle, const Rating& rating) {
  return rating_record(grid_json(puzzle), rating);
}

std::string explanation_json(const Grid& puzzle, const Explanation& explanation) {
  return explanation_record(grid_json(puzzle), explanation);
}

std::string diagnosis_json(const Grid& puzzle, const Diagnosis& diagnosis) {
  return fmt::format(R"({{{},"flaw":{}}})", answer_members(puzzle, diagnosis.answer),
                     flaw_json(diagnosis.flaw));
}

std::string advice_json(const Advice& advice) {
  return fmt::format(R"({{"status":"{}","flaw":{},"steps":[{}]}})", verdict_name(advice.verdict),
                     flaw_json(advice.flaw), with_commas(advice.steps, step_json));
}

std::string cells_json(std::span<const Cell> cells) {
  return '[' + with_commas(cells, cell_json) + ']';
}

std::string candidates_json(std::span<const Candidate> candidates) {
  return '[' + with_commas(candidates, candidate_json) + ']';
}

std::string variants::rating_json(const Puzzle& puzzle, const Rating& rating) {
  return rating_record(clues_json(puzzle), rating);
}

std::string variants::explanation_json(const Puzzle& puzzle, const Explanation& explanation) {
  return explanation_record(clues_json(puzzle), explanation);
}

std::string variants::diagnosis_json(const Puzzle& puzzle, const Diagnosis& diagnosis) {
  return extended(answer_json(puzzle, diagnosis.answer), R"("flaw":)" + flaw_json(diagnosis.flaw));
}

std::string variants::entry_json(const Entry& entry) {
  const auto& [puzzle, solution, level] = entry;
  const std::string object = to_fpuzzles(puzzle, solution);
  return fmt::format(
      R"({{"puzzle":{},"solution":"{}","level":"{}","kind":{},"fpuzzles":{},"link":{}}})",
      clues_json(puzzle), to_text(solution), level_name(level), text_json(kind_name(puzzle)),
      object, text_json(to_link(puzzle, solution)));
}

}  // namespace tessera::sudoku

namespace tessera::pseudoku {

std::string pseudoku_json(const Generated& generated) {
  const auto json_of = [](const Grid& grid) {
    sudoku::Grid four{{2, 2}, {}};
    for (const Row& row : grid) four.cells.insert(four.cells.end(), row.begin(), row.end());
    return formats::grid_json(four);
  };
  return fmt::format(R"({{"puzzle":{},"solution":{}}})", json_of(generated.puzzle),
                     json_of(generated.solution));
}

}  // namespace tessera::pseudoku
