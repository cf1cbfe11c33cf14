#include <algorithm>
#include <array>

#include "sudoku/rules/types.hpp"

namespace tessera::sudoku::variants {

const RuleType& type_of(RuleKind kind) {
  // In the order of the kinds.
  static constexpr std::array types = {
      &rising_diagonal_type,
      &falling_diagonal_type,
      &antiknight_type,
      &antiking_type,
      &disjoint_groups_type,
      &nonconsecutive_type,
      &negative_ratio_type,
      &negative_xv_type,
      &odd_type,
      &even_type,
      &minimum_type,
      &maximum_type,
      &pencil_marks_type,
      &row_indexer_type,
      &column_indexer_type,
      &killer_cage_type,
      &extra_region_type,
      &difference_type,
      &ratio_type,
      &xv_type,
      &quadruple_type,
      &clone_type,
      &thermometer_type,
      &slow_thermometer_type,
      &arrow_type,
      &palindrome_type,
      &between_line_type,
      &renban_type,
      &whispers_type,
      &region_sum_line_type,
      &entropic_line_type,
      &zipper_line_type,
      &little_killer_type,
      &sandwich_type,
      &x_sum_type,
      &skyscraper_type,
  };
  return *types[static_cast<std::size_t>(kind)];
}

std::string repeat_fault(const std::vector<Cell>& cells) {
  for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
    if (std::find(cells.begin(), cell, *cell) != cell) return "has " + name_of(*cell) + " twice";
  }
  return {};
}

std::string length_fault(const Puzzle& puzzle, const Rule& rule) {
  if (std::ssize(rule.cells) <= puzzle.size) return {};
  return "has " + std::to_string(rule.cells.size()) + " cells, and there are only " +
         std::to_string(puzzle.size) + " different digits";
}

std::string zero_fault(const Puzzle&, const Rule& rule) {
  return rule.value == 0 ? "needs a value of 1 or more" : "";
}

std::string name_of(Cell cell) {
  return 'r' + std::to_string(cell.row + 1LL) + 'c' + std::to_string(cell.column + 1LL);
}

std::string listed_digits(const std::vector<int>& digits, const char* last_word) {
  std::string text;
  for (std::size_t at = 0; at < digits.size(); ++at) {
    if (at > 0) text += at + 1 < digits.size() ? ", " : ' ' + std::string(last_word) + ' ';
    text += std::to_string(digits[at]);
  }
  return text;
}

std::string name_of(const Rule& rule) {
  const RuleType& type = type_of(rule.kind);
  std::string name = "the " + std::string(type.noun);
  if (type.layout == Layout::outside) return name + " at " + name_of(rule.outside);
  if (rule.cells.empty()) return name;
  const std::string start = name_of(rule.cells.front());
  const std::string end = name_of(rule.cells.back());
  if (start == end) return name + " at " + start;
  if (type.layout == Layout::two_cells) return name + " between " + start + " and " + end;
  if (type.layout == Layout::line) return name + " from " + start + " to " + end;
  return name + " at " + name_of(*std::min_element(rule.cells.begin(), rule.cells.end()));
}

std::string reason_of(const Puzzle& puzzle, const Rule& rule) {
  return name_of(rule) + ' ' + type_of(rule.kind).demand(puzzle, rule);
}

}  // namespace tessera::sudoku::variants
