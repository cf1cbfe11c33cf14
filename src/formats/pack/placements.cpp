#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "formats/pack/notation.hpp"
#include "formats/pack/words.hpp"
#include "formats/text/lines.hpp"
#include "geometry/lattice.hpp"
#include "tessera/error.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera {
namespace {

using formats::Chart;
using formats::in_quotes;
using formats::Notation;

/// The cells that carry one word.
struct Mark {
  std::string_view word;
  std::size_t line = 0;
  Placement placement;
};

/// The dots that we write, or a board's own symbols, or what people type over a piece.
bool is_blank(std::string_view word, GridKind grid) {
  return word.find_first_not_of(grid == GridKind::triangle ? ".#?_-^v " : ".#?_-") ==
         std::string_view::npos;
}

std::vector<std::string_view> cells_of_row(std::string_view text, const Notation& notation) {
  std::vector<std::string_view> words = formats::split_words(text);
  const auto has_gaps = [&] {
    const auto is_run = [&](std::string_view word) {
      return word.size() > 1 && !notation.piece_of(word);
    };
    const auto is_letter = [&](std::string_view word) {
      return notation.piece_of(word) || is_blank(word, GridKind::triangle);
    };
    const std::vector<std::string_view> letters = formats::split_characters(text);
    return std::any_of(words.begin(), words.end(), is_run) &&
           std::all_of(letters.begin(), letters.end(), is_letter);
  };
  // As in a drawing of triangles, spaces may stand for a gap in the board.
  if (notation.board().grid == GridKind::triangle && has_gaps())
    return formats::split_characters(formats::trim(text));
  if (words.size() > 1 || notation.piece_of(words[0])) return words;
  return formats::split_characters(words[0]);
}

/// A row that stops short may have lost cells anywhere, so it cannot be read safely. Nor can one
/// that is too long, where rows begin at their first cell.
void check_row_length(const Chart& board, Cell first, int length, std::size_t line) {
  const auto [start, end] = board.columns_of(first.row, first.layer);
  const int cells = end - first.column;
  if (start == end || length == cells ||
      (length > cells && !formats::has_indented_rows(board.grid)))
    return;
  throw InputError(fmt::format("this row has {} cells where the board has {}; {}", length, cells,
                               length < cells ? "write . for an empty one"
                                              : "leave out the dots round the board"),
                   line);
}

std::vector<Mark> read_marks(std::string_view text, const Notation& notation) {
  const Chart& board = notation.board();
  std::vector<Mark> marks;
  std::map<std::string_view, std::size_t> mark_of_word;
  const std::vector<formats::DrawnRow> rows = formats::split_rows(text);
  if (rows.empty()) throw InputError("the file is empty; it should hold a grid of names and dots");
  for (const formats::DrawnRow& row : rows) {
    const std::size_t line = row.line + 1;
    Cell first = geometry::plus(board.origin, {row.row, 0, row.layer});
    if (formats::has_indented_rows(board.grid))
      first.column = board.columns_of(first.row, first.layer).first;
    if (row.layer >= board.size.layer) {
      throw InputError("this starts a layer past the board's last; give one solution only", line);
    }
    const std::vector<std::string_view> words = cells_of_row(row.text, notation);
    const int length = static_cast<int>(words.size());
    if (formats::has_indented_rows(board.grid)) check_row_length(board, first, length, line);
    for (int column = 0; column < length; ++column) {
      const std::string_view word = words[column];
      const std::optional<int> piece = notation.piece_of(word);
      if (!piece && is_blank(word, board.grid)) continue;
      if (!piece) throw InputError(in_quotes(word) + " is no piece of the puzzle", line);
      const Cell cell = geometry::plus(first, {0, column});
      if (board.owner(cell) == Chart::outside) {
        throw InputError(
            fmt::format("{} at {} is off the board", in_quotes(word), formats::cell_name(cell)),
            line);
      }
      const auto [entry, is_new] = mark_of_word.emplace(word, marks.size());
      if (is_new) marks.push_back({word, line, {*piece, {}}});
      marks[entry->second].placement.cells.push_back(cell);
    }
    check_row_length(board, first, length, line);
  }
  return marks;
}

/// The placements under one word: several when copies that do not touch share it.
std::vector<std::vector<Cell>> copies_in(const Mark& mark, const Piece& piece,
                                         const geometry::Lattice& lattice) {
  const std::vector<Cell>& cells = mark.placement.cells;
  if (cells.size() <= piece.cells.size()) return {cells};
  return lattice.connected_parts(cells);
}

void check_shape(const std::vector<Cell>& cells, const Mark& mark, const Piece& piece,
                 const geometry::Lattice& lattice, bool solid) {
  const auto fits = [&](Turn turn) {
    const std::vector<geometry::Shape> shapes = lattice.orientations(piece.cells, turn, solid);
    return std::count(shapes.begin(), shapes.end(), lattice.normalised(cells)) > 0;
  };
  if (fits(piece.turn)) return;
  const std::string word = in_quotes(mark.word);
  std::string cause = fmt::format("the cells marked {} do not have that piece's shape", word);
  if (mark.placement.cells.size() > piece.cells.size() && piece.max_count > 1) {
    cause += "; give copies that touch different numbers";
  } else if (mark.placement.cells.size() != piece.cells.size()) {
    cause = fmt::format("{} marks {} cells, and that piece has {}", word,
                        mark.placement.cells.size(), piece.cells.size());
  } else if (fits(Turn::flip)) {
    cause = fmt::format("{} is turned in a way that the puzzle does not allow", word);
  }
  throw InputError(cause, mark.line);
}

void check_not_left(const Mark& mark, const std::vector<Cell>& left_empty) {
  const std::vector<Cell>& cells = mark.placement.cells;
  const auto covered =
      std::find_first_of(cells.begin(), cells.end(), left_empty.begin(), left_empty.end());
  if (covered == cells.end()) return;
  throw InputError(fmt::format("{} covers {}, which is to be left empty", in_quotes(mark.word),
                               formats::cell_name(*covered)),
                   mark.line);
}

}  // namespace

std::vector<Placement> read_placements(const Puzzle& puzzle, std::string_view bytes) {
  const std::string text = formats::valid_utf8(formats::decode_text(bytes));
  const geometry::Lattice& lattice = geometry::lattice_of(puzzle.grid);
  const bool solid = !lattice.has_layers ||
                     std::any_of(puzzle.board.begin(), puzzle.board.end(), [&](const auto& cell) {
                       return cell.at.layer != puzzle.board.front().at.layer;
                     });
  std::vector<Placement> placements;
  std::vector<int> copies(puzzle.pieces.size());
  for (const Mark& mark : read_marks(text, Notation(puzzle))) {
    const int index = mark.placement.piece;
    const Piece& piece = puzzle.pieces[index];
    check_not_left(mark, puzzle.left_empty);
    for (std::vector<Cell>& cells : copies_in(mark, piece, lattice)) {
      check_shape(cells, mark, piece, lattice, solid);
      if (++copies[index] > piece.max_count) {
        throw InputError(fmt::format("more copies of {} than the {} that the puzzle allows",
                                     in_quotes(piece.name), piece.max_count),
                         mark.line);
      }
      placements.push_back({index, std::move(cells)});
    }
  }
  std::sort(placements.begin(), placements.end(),
            [](const Placement& a, const Placement& b) { return a.cells < b.cells; });
  return placements;
}

Cell find_cell(const Puzzle& puzzle, std::string_view name) {
  const auto cells_where = [&puzzle](const auto& matches) {
    std::vector<Cell> cells;
    for (const BoardCell& cell : puzzle.board) {
      if (matches(cell)) cells.push_back(cell.at);
    }
    return cells;
  };
  const std::string lower = formats::lower_case(formats::trim(name));
  std::vector<Cell> found = cells_where([&](const BoardCell& cell) { return cell.label == name; });
  if (found.empty()) {
    found = cells_where([&](const auto& cell) { return formats::lower_case(cell.label) == lower; });
  }
  if (found.size() == 1 && !lower.empty()) return found[0];
  if (found.size() > 1 && !lower.empty()) {
    throw InputError(fmt::format("{} labels both {} and {}; give the cell by its numbers",
                                 in_quotes(name), formats::cell_name(found[0]),
                                 formats::cell_name(found[1])));
  }

  const std::vector<int> numbers = formats::whole_numbers(name, ',');
  if (numbers.size() != 2 && numbers.size() != 3) {
    throw InputError(in_quotes(name) + " is neither a cell's label nor row,column[,layer]");
  }
  const Cell wanted{numbers[0], numbers[1], numbers.size() == 3 ? numbers[2] : 0};
  found = cells_where([&](const BoardCell& cell) {
    return cell.at.row == wanted.row && cell.at.layer == wanted.layer;
  });
  if (std::count(found.begin(), found.end(), wanted) > 0) return wanted;
  std::string cause = in_quotes(name) + " is not on the board; rows and columns count from 0";
  if (!found.empty() && formats::has_indented_rows(puzzle.grid)) {
    const auto [first, last] = std::minmax_element(found.begin(), found.end());
    cause += fmt::format(", and that row runs from column {} to {}", first->column, last->column);
  }
  throw InputError(cause);
}

}  // namespace tessera
