#include "formats/sudoku/writer.hpp"

#include <algorithm>

#include "sudoku/variants/model.hpp"

namespace tessera::formats {
namespace {

/// By arithmetic, not from `sudoku_symbols`, so that a line is written with vector instructions.
char symbol_of(std::uint8_t digit) {
  const std::uint8_t offset = digit == 0 ? '.' : digit <= 9 ? '0' : 'A' - 10;
  return static_cast<char>(digit + offset);
}

}  // namespace

void append_sudoku_line(const sudoku::Grid& grid, std::string& text) {
  const std::size_t start = text.size();
  text.resize(start + grid.cells.size());
  std::transform(grid.cells.begin(), grid.cells.end(), text.data() + start, symbol_of);
}

std::string sudoku_line(const sudoku::Grid& grid) {
  std::string text;
  append_sudoku_line(grid, text);
  return text;
}

std::string framed_sudoku(const sudoku::Grid& grid) {
  const int size = grid.box.size();
  std::string rule;
  for (int stack = 0; stack < grid.box.rows; ++stack) {
    rule += '+' + std::string(2 * grid.box.columns + 1, '-');
  }
  rule += "+\n";

  std::string text;
  for (int row = 0; row < size; ++row) {
    if (row % grid.box.rows == 0) text += rule;
    for (int column = 0; column < size; ++column) {
      if (column % grid.box.columns == 0) text += "| ";
      text += {symbol_of(grid.cells[row * size + column]), ' '};
    }
    text += "|\n";
  }
  return text + rule;
}

std::string framed_regions(const sudoku::variants::Puzzle& puzzle,
                           const sudoku::variants::Digits& digits) {
  if (const auto box = sudoku::variants::box_of(puzzle)) return framed_sudoku({*box, digits});
  const int size = puzzle.size;
  const auto region = [&](int row, int column) {
    const bool inside = sudoku::variants::is_on_grid({row, column}, size);
    return inside ? puzzle.regions[row * size + column] : size;
  };
  std::string text;
  for (int row = 0; row <= size; ++row) {
    std::string cells;
    for (int column = 0; column <= size; ++column) {
      const int here = region(row, column);
      const bool above = here != region(row - 1, column);
      const bool beside = here != region(row, column - 1);
      text += above || beside || here != region(row - 1, column - 1) ? '+' : ' ';
      cells += beside ? '|' : ' ';
      if (column == size) break;
      text += above ? "---" : "   ";
      if (row < size) cells += {' ', symbol_of(digits[row * size + column]), ' '};
    }
    text += row < size ? '\n' + cells + '\n' : "\n";
  }
  return text;
}

const char* verdict_name(sudoku::Verdict verdict) {
  constexpr const char* names[] = {"none", "unique", "multiple", "unknown"};
  return names[static_cast<int>(verdict)];
}

const char* count_status(sudoku::Count count, std::uint64_t limit) {
  if (!count.complete) return "unknown";
  return count.solutions < limit ? "exact" : "limit";
}

}  // namespace tessera::formats
