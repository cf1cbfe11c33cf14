#include <fmt/core.h>

#include "formats/sudoku/json.hpp"
#include "formats/sudoku/reader.hpp"
#include "formats/sudoku/variants/json_text.hpp"
#include "formats/sudoku/variants/link.hpp"
#include "formats/sudoku/writer.hpp"
#include "sudoku/variants/model.hpp"
#include "tessera/error.hpp"

namespace tessera::sudoku::variants {
namespace {

std::string quoted_digits(const Puzzle& puzzle, const Digits& digits) {
  validate_digits(puzzle.size, digits);
  return '"' + to_text(digits) + '"';
}

std::string quoted_clues(const Puzzle& puzzle) {
  validate(puzzle);
  return quoted_digits(puzzle, puzzle.cells);
}

}  // namespace

bool is_variant_text(std::string_view bytes) {
  const std::string text = formats::decode_text(bytes);
  for (const std::string_view line : formats::split_lines(text)) {
    if (formats::trim(line).empty() || formats::trim(line).starts_with('#')) continue;
    if (formats::kind_of_link(line) != formats::LinkKind::none) return true;
    break;
  }
  return formats::looks_like_fpuzzles(text);
}

std::vector<Puzzle> read_puzzles(std::string_view bytes) {
  std::vector<Puzzle> puzzles;
  formats::SudokuReader reader(formats::source_of(bytes));
  while (std::optional<formats::SudokuEntry> entry = reader.next()) {
    if (!entry->error.empty()) throw InputError(entry->error, entry->line);
    try {
      puzzles.push_back(entry->variant ? std::move(*entry->variant) : from_grid(entry->grid));
    } catch (const InputError& error) {
      throw InputError(error.what(), entry->line);
    }
  }
  return puzzles;
}

std::string to_text(const Digits& digits) {
  for (const int digit : digits) {
    if (digit > largest_size) throw InputError(fmt::format("a variant cannot hold {}", digit));
  }
  return formats::sudoku_line({{}, digits});
}

std::string answer_json(const Puzzle& puzzle, const Answer& answer) {
  const std::string clues = quoted_clues(puzzle);
  return fmt::format(R"({{"puzzle":{},"solution":{},"status":"{}"}})", clues,
                     answer.solution.empty() ? "null" : quoted_digits(puzzle, answer.solution),
                     formats::verdict_name(answer.verdict));
}

std::string count_json(const Puzzle& puzzle, const Count& count, std::uint64_t limit) {
  return fmt::format(R"({{"puzzle":{},"count":"{}","status":"{}"}})", quoted_clues(puzzle),
                     count.solutions, formats::count_status(count, limit));
}

std::string listing_json(const Puzzle& puzzle, std::span<const Digits> solutions,
                         const Listing& listing) {
  std::string text = R"({"puzzle":)" + quoted_clues(puzzle) + R"(,"solutions":[)";
  for (const Digits& solution : solutions) {
    if (text.back() != '[') text += ',';
    text += quoted_digits(puzzle, solution);
  }
  return text + formats::listing_json_end(listing);
}

}  // namespace tessera::sudoku::variants
