#include "formats/pack/board_text.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "formats/pack/chart.hpp"
#include "formats/pack/limits.hpp"
#include "formats/pack/named_boards.hpp"
#include "formats/pack/words.hpp"
#include "formats/text/lines.hpp"
#include "geometry/lattice.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

std::size_t line_of(const Passage& passage, const DrawnRow& row) {
  return std::min(passage.first_line + row.line, passage.last_line);
}

/// A symbol of a drawing that stands for a cell.
struct Stroke {
  Cell at;  ///< Its column is at first its place in the line.
  char symbol = '#';
  std::size_t line = 0;
};

std::string legend_of(GridKind grid, bool is_board) {
  if (grid == GridKind::triangle) {
    return is_board ? "^, v and # must be covered, ? may stay empty and . is not part of it"
                    : "draw it with ^, v and .";
  }
  return is_board ? "# must be covered, ? may stay empty and . is not part of it"
                  : "draw it with # and .";
}

std::vector<Stroke> read_strokes(const Passage& passage, GridKind grid, bool is_board) {
  const std::string_view what = is_board ? "board" : "shape";
  const std::string symbols = std::string(is_board ? "#?." : "#.") +
                              (has_indented_rows(grid) ? " " : "") +
                              (grid == GridKind::triangle ? "^vV" : "");
  std::vector<Stroke> strokes;
  double rows = 0;
  double columns = 0;
  for (const DrawnRow& row : split_rows(passage.text)) {
    const std::size_t line = line_of(passage, row);
    if (const std::size_t at = row.text.find_first_not_of(symbols); at != std::string_view::npos) {
      throw InputError(
          fmt::format("{} has no meaning in a {}; {}", quoted_character(row.text.substr(at)), what,
                      legend_of(grid, is_board)),
          line);
    }
    rows = std::max(rows, row.row + 1.0);
    columns = std::max(columns, static_cast<double>(row.text.size()));
    // The columns of hexagons slant, so their box is wider than their drawing.
    const double width =
        grid == GridKind::hex ? columns / 2 + rows / 2 + 1 : columns + (grid == GridKind::triangle);
    if (rows * width * (row.layer + 1) > max_drawn_cells) {
      throw InputError(
          fmt::format("the drawing spans more than the limit of {} cells, dots included",
                      max_drawn_cells),
          line);
    }
    for (int column = 0; column < std::ssize(row.text); ++column) {
      const char symbol = row.text[column];
      if (symbol != '.' && symbol != ' ')
        strokes.push_back({{row.row, column, row.layer}, symbol, line});
      if (strokes.size() > pack::max_board_cells) refuse_size(what, line);
    }
  }
  if (strokes.empty())
    throw InputError(fmt::format("the {} has no cells", what), passage.first_line);
  return strokes;
}

void settle_hexagons(std::vector<Stroke>& strokes) {
  const int first = strokes[0].at.column - strokes[0].at.row;
  for (Stroke& stroke : strokes) {
    const int halves = stroke.at.column - stroke.at.row - first;
    if (halves % 2 != 0) {
      throw InputError(fmt::format("a {} lies between two hexagons; put a space between those of a "
                                   "row, and shift each row by one from the row above",
                                   stroke.symbol),
                       stroke.line);
    }
    stroke.at.column = halves / 2;
  }
}

void settle_triangles(std::vector<Stroke>& strokes, const geometry::Lattice& lattice) {
  const auto points = [](const Stroke& stroke) {
    return stroke.symbol != '#' && stroke.symbol != '?';
  };
  const auto points_wrong = [&](const Stroke& stroke) {
    return points(stroke) && (stroke.symbol == '^') == lattice.alike(stroke.at, {});
  };
  const auto first = std::find_if(strokes.begin(), strokes.end(), points);
  if (first == strokes.end()) {
    throw InputError("nothing says which way the triangles point; draw them as ^ and v",
                     strokes[0].line);
  }
  const int shift = points_wrong(*first) ? 1 : 0;
  for (Stroke& stroke : strokes) {
    stroke.at.column += shift;
    if (!points_wrong(stroke)) continue;
    throw InputError(
        fmt::format("a {} stands where the triangle points the other way; ^ and v take "
                    "turns along each row and down each column",
                    stroke.symbol),
        stroke.line);
  }
}

std::vector<BoardCell> read_drawing(const Passage& passage, GridKind grid, bool is_board) {
  const geometry::Lattice& lattice = geometry::lattice_of(grid);
  std::vector<Stroke> strokes = read_strokes(passage, grid, is_board);
  if (grid == GridKind::hex) settle_hexagons(strokes);
  if (grid == GridKind::triangle) settle_triangles(strokes, lattice);
  int least = strokes[0].at.column;
  for (const Stroke& stroke : strokes) least = std::min(least, stroke.at.column);
  const int margin = has_indented_rows(grid) ? least - lattice.home({0, least}).column : 0;
  std::vector<BoardCell> cells;
  for (const auto& [at, symbol, line] : strokes) {
    if (!lattice.has(at)) {
      throw InputError(fmt::format("the {} grid has no cell at {}", lattice.name, cell_name(at)),
                       line);
    }
    cells.push_back({geometry::minus(at, {0, margin}), symbol == '?'});
  }
  return cells;
}

/// True if `words` has one for each column from `first` to the last of `cells`, and dots off the
/// board.
bool names_every_column(std::vector<std::string_view> words, std::span<const BoardCell> cells,
                        int first) {
  for (const BoardCell& cell : cells) {
    if (cell.at.column - first >= std::ssize(words)) return false;
    words[cell.at.column - first] = ".";
  }
  return std::count(words.begin(), words.end(), ".") == std::ssize(words);
}

void label_row(std::string_view text, std::span<BoardCell> cells, GridKind grid, std::size_t line) {
  const std::vector<std::string_view> words = split_words(text);
  const int first = has_indented_rows(grid) && !cells.empty() ? cells[0].at.column : 0;
  const bool by_column = names_every_column(words, cells, first);
  if (!by_column && words.size() != cells.size()) {
    throw InputError(fmt::format("this row has {} labels for {} board cells; write . for a cell "
                                 "without one",
                                 words.size(), cells.size()),
                     line);
  }
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::string_view word = words[by_column ? cells[i].at.column - first : i];
    if (word != ".") cells[i].label = word;
  }
}

}  // namespace

std::vector<BoardCell> read_board(const Passage& passage, GridKind grid) {
  const std::vector<DrawnRow> rows = split_rows(passage.text);
  if (rows.size() == 1 && names_a_board(rows[0].text)) {
    return named_board(rows[0].text, grid, line_of(passage, rows[0]));
  }
  return read_drawing(passage, grid, true);
}

std::vector<Cell> read_shape(const Passage& passage, GridKind grid) {
  std::vector<Cell> cells;
  for (const BoardCell& cell : read_drawing(passage, grid, false)) cells.push_back(cell.at);
  return geometry::lattice_of(grid).normalised(std::move(cells));
}

void read_labels(const Passage& passage, std::vector<BoardCell>& board, GridKind grid) {
  auto next = board.begin();
  for (const DrawnRow& row : split_rows(passage.text)) {
    const auto in_row = [&row](const BoardCell& cell) {
      return cell.at.row == row.row && cell.at.layer == row.layer;
    };
    if (next != board.end() && next->at.layer < row.layer) break;
    const auto end = std::find_if_not(next, board.end(), in_row);
    label_row(row.text, {next, end}, grid, line_of(passage, row));
    next = end;
  }
  if (next != board.end()) {
    throw InputError("the labels have no row for the board's cell " + cell_name(next->at),
                     passage.last_line);
  }
}

}  // namespace tessera::formats
