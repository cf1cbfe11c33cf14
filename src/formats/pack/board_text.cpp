#include "formats/pack/board_text.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "formats/pack/limits.hpp"
#include "formats/pack/words.hpp"
#include "formats/text/lines.hpp"
#include "geometry/shape.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

std::size_t line_of(const Passage& passage, const DrawnRow& row) {
  return std::min(passage.first_line + row.line, passage.last_line);
}

[[noreturn]] void refuse_size(std::string_view what, std::size_t line) {
  throw InputError(
      fmt::format("the {} has more than the limit of {} cells", what, pack::max_board_cells), line);
}

/// `legend` tells the user what the `symbols` mean.
std::vector<BoardCell> read_drawing(const Passage& passage, std::string_view what,
                                    std::string_view symbols, std::string_view legend) {
  std::vector<BoardCell> cells;
  double rows = 0;
  double columns = 0;
  for (const DrawnRow& row : split_rows(passage.text)) {
    const std::size_t line = line_of(passage, row);
    if (const std::size_t at = row.text.find_first_not_of(symbols); at != std::string_view::npos) {
      throw InputError(fmt::format("{} has no meaning in a {}; {}",
                                   quoted_character(row.text.substr(at)), what, legend),
                       line);
    }
    rows = std::max(rows, row.row + 1.0);
    columns = std::max(columns, static_cast<double>(row.text.size()));
    if (rows * columns * (row.layer + 1) > max_drawn_cells) {
      throw InputError(
          fmt::format("the drawing spans more than the limit of {} cells, dots included",
                      max_drawn_cells),
          line);
    }
    for (int column = 0; column < std::ssize(row.text); ++column) {
      const char symbol = row.text[column];
      if (symbol != '.') cells.push_back({{row.row, column, row.layer}, symbol == '?'});
      if (cells.size() > pack::max_board_cells) refuse_size(what, line);
    }
  }
  if (cells.empty()) throw InputError(fmt::format("the {} has no cells", what), passage.first_line);
  return cells;
}

std::vector<BoardCell> read_box(std::string_view text, std::size_t line) {
  std::string size = lower_case(text);
  constexpr std::string_view times = "×";
  for (std::size_t at = 0; (at = size.find(times, at)) != std::string::npos;) {
    size.replace(at, times.size(), "x");
  }
  std::vector<int> sides = whole_numbers(size, 'x');
  if (sides.size() == 2) sides.push_back(1);
  if (sides.size() != 3 || std::count(sides.begin(), sides.end(), 0) > 0) {
    throw InputError(
        in_quotes(text) + " is not a size such as 6x10 (rows x columns) or 3x4x5 (x layers)", line);
  }
  if (1.0 * sides[0] * sides[1] * sides[2] > pack::max_board_cells) refuse_size("board", line);
  std::vector<BoardCell> board;
  for (int layer = 0; layer < sides[2]; ++layer) {
    for (int row = 0; row < sides[0]; ++row) {
      for (int column = 0; column < sides[1]; ++column) board.push_back({{row, column, layer}});
    }
  }
  return board;
}

/// True if `words` has one for each column up to the last of `cells`, and dots off the board.
bool names_every_column(std::vector<std::string_view> words, std::span<const BoardCell> cells) {
  for (const BoardCell& cell : cells) {
    if (cell.at.column >= std::ssize(words)) return false;
    words[cell.at.column] = ".";
  }
  return std::count(words.begin(), words.end(), ".") == std::ssize(words);
}

void label_row(std::string_view text, std::span<BoardCell> cells, std::size_t line) {
  const std::vector<std::string_view> words = split_words(text);
  const bool by_column = names_every_column(words, cells);
  if (!by_column && words.size() != cells.size()) {
    throw InputError(fmt::format("this row has {} labels for {} board cells; write . for a cell "
                                 "without one",
                                 words.size(), cells.size()),
                     line);
  }
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::string_view word = words[by_column ? cells[i].at.column : i];
    if (word != ".") cells[i].label = word;
  }
}

}  // namespace

std::vector<BoardCell> read_board(const Passage& passage) {
  const std::vector<DrawnRow> rows = split_rows(passage.text);
  if (rows.size() == 1 && whole_number(rows[0].text.substr(0, 1))) {
    return read_box(rows[0].text, line_of(passage, rows[0]));
  }
  return read_drawing(passage, "board", "#?.",
                      "# must be covered, ? may stay empty and . is not part of it");
}

std::vector<Cell> read_shape(const Passage& passage) {
  std::vector<Cell> cells;
  for (const BoardCell& cell : read_drawing(passage, "shape", "#.", "draw it with # and .")) {
    cells.push_back(cell.at);
  }
  return geometry::normalised(std::move(cells));
}

void read_labels(const Passage& passage, std::vector<BoardCell>& board) {
  auto next = board.begin();
  for (const DrawnRow& row : split_rows(passage.text)) {
    const auto in_row = [&row](const BoardCell& cell) {
      return cell.at.row == row.row && cell.at.layer == row.layer;
    };
    if (next != board.end() && next->at.layer < row.layer) break;
    const auto end = std::find_if_not(next, board.end(), in_row);
    label_row(row.text, {next, end}, line_of(passage, row));
    next = end;
  }
  if (next != board.end()) {
    throw InputError("the labels have no row for the board's cell " + cell_name(next->at),
                     passage.last_line);
  }
}

}  // namespace tessera::formats
