#include "grading/submission.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "formats/tetromino/square_text.hpp"
#include "formats/text/lines.hpp"
#include "square/shapes.hpp"

namespace tessera::grading {
namespace {

/// Takes the first cell's name off `row`: one character, or one word where pieces are numbered.
std::string_view take_name(std::string_view& row, int pieces) {
  const bool numbered = pieces > square::max_canonical_pieces;
  if (numbered) row = formats::trim(row);
  const std::string_view name = numbered ? row.substr(0, row.find_first_of(" \t"))
                                         : formats::split_characters(row.substr(0, 4)).front();
  row.remove_prefix(name.size());
  return name;
}

/// `text` without the blank lines around it.
std::string_view rows_of(std::string_view text) {
  const std::size_t end = text.find_last_not_of(" \t\n") + 1;
  const std::size_t start = end == 0 ? 0 : text.rfind('\n', text.find_first_not_of(" \t\n")) + 1;
  return text.substr(start, end - start);
}

int height_of(std::string_view rows) {
  return static_cast<int>(std::count(rows.begin(), rows.end(), '\n')) + 1;
}

/// The cells that a row has too many, or too few.
std::vector<Cell> cells_between(int row, int width, int side) {
  std::vector<Cell> cells;
  const int end = std::min(std::max(width, side), max_shown_side);
  for (int column = std::min(width, side); column < end; ++column) cells.push_back({row, column});
  return cells;
}

/// Collects the cells under each piece's name.
Submission read_cells(std::string_view text, int pieces) {
  const std::string_view rows = rows_of(text);
  if (rows.empty()) throw Flaw("the answer is empty");
  Submission layout;
  layout.side = height_of(rows);
  layout.first_line += std::count(text.data(), rows.data(), '\n');

  std::map<std::string, int, std::less<>> piece_named;
  for (int piece = 0; piece < pieces; ++piece) {
    piece_named[formats::piece_name(piece, pieces)] = piece;
    layout.placements.push_back({piece, {}});
  }
  int row = 0;
  for (const std::string_view row_text : formats::split_lines(rows)) {
    const std::size_t line = layout.first_line + row;
    int column = 0;
    for (std::string_view rest = formats::trim_end(row_text); !rest.empty(); ++column) {
      const std::string_view name = take_name(rest, pieces);
      if (const auto found = piece_named.find(name); found != piece_named.end()) {
        layout.placements[found->second].cells.push_back({row, column});
      } else if (name != ".") {
        throw Flaw(fmt::format("{} in column {} names no piece; the last piece is {}",
                               formats::in_quotes(name), column + 1,
                               formats::piece_name(pieces - 1, pieces)),
                   line, {{row, column}});
      }
    }
    if (column != layout.side) {
      throw Flaw(fmt::format("the answer is not a square: it is {} high, but row {} is {} wide",
                             layout.side, row + 1, column),
                 line, cells_between(row, column, layout.side));
    }
    ++row;
  }
  return layout;
}

/// `cells` drawn in the corner of a block; 0 if they lie too far apart.
Tetromino block_of(std::span<const Cell> cells) {
  Cell corner = cells.front();
  for (const Cell& cell : cells) {
    corner = {std::min(corner.row, cell.row), std::min(corner.column, cell.column)};
  }
  Tetromino block = 0;
  for (const Cell& cell : cells) {
    const int row = cell.row - corner.row;
    const int column = cell.column - corner.column;
    if (row > 3 || column > 3) return 0;
    block |= 0x8000 >> (4 * row + column);
  }
  return block;
}

bool turns_into(std::vector<Cell> cells, Tetromino block) {
  for (int turn = 0; turn < 4; ++turn) {
    for (Cell& cell : cells) cell = {cell.column, -cell.row};
    if (block_of(cells) == block) return true;
  }
  return false;
}

/// What is wrong with `cells` as a placement of `piece`; empty if nothing is.
std::string flaw_in(std::vector<Cell> cells, Tetromino piece) {
  const Tetromino wanted = square::pushed_to_corner(piece);
  if (cells.size() != 4) return fmt::format("has {} cells, not 4", cells.size());
  if (block_of(cells) == wanted) return "";
  if (!square::is_tetromino(block_of(cells))) return "is not in one part";
  if (turns_into(cells, wanted)) return "is turned";
  for (Cell& cell : cells) cell.column = -cell.column;
  return turns_into(cells, wanted) ? "is mirrored" : "has another shape than in the file";
}

}  // namespace

Submission read_submission(std::string_view bytes, std::span<const Tetromino> pieces) {
  const int count = static_cast<int>(pieces.size());
  Submission layout = read_cells(formats::decode_text(bytes), count);
  for (const auto& [piece, cells] : layout.placements) {
    const std::string name = formats::piece_name(piece, count);
    const std::string flaw = flaw_in(cells, pieces[piece]);
    if (flaw.empty()) continue;
    const auto shape = square::make_shape(square::pushed_to_corner(pieces[piece])).cells;
    const Piece wanted{name, {shape.begin(), shape.end()}, Turn::fixed};
    if (cells.empty()) throw Flaw(fmt::format("piece {} is missing", name), 0, {}, wanted);
    throw Flaw(fmt::format("piece {}, from row {}, column {}, {}", name, cells[0].row + 1,
                           cells[0].column + 1, flaw),
               layout.first_line + cells[0].row, cells, wanted);
  }
  return layout;
}

std::vector<std::vector<std::string>> grid_of(std::string_view text, int pieces) {
  const std::string_view rows = rows_of(text);
  if (height_of(rows) > max_shown_side) return {};
  std::vector<std::vector<std::string>> grid;
  for (const std::string_view row : formats::split_lines(rows)) {
    std::vector<std::string>& names = grid.emplace_back();
    for (std::string_view rest = formats::trim_end(row); !rest.empty();) {
      if (std::ssize(names) == max_shown_side) return {};
      names.push_back(formats::valid_utf8(take_name(rest, pieces)));
    }
  }
  return grid;
}

}  // namespace tessera::grading
