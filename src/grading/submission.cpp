#include "grading/submission.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "formats/tetromino/square_text.hpp"
#include "formats/text/lines.hpp"
#include "square/shapes.hpp"
#include "tessera/error.hpp"

namespace tessera::grading {
namespace {

/// Takes the first cell's name off `row`: one character, or one word where pieces are numbered.
std::string_view take_name(std::string_view& row, bool numbered) {
  if (numbered) row = formats::trim(row);
  const std::string_view name = row.substr(0, numbered ? row.find_first_of(" \t") : 1);
  row.remove_prefix(name.size());
  return name;
}

/// Collects the cells under each piece's name.
Submission read_cells(std::string_view text, int pieces) {
  const std::size_t start = text.rfind('\n', text.find_first_not_of(" \t\n")) + 1;
  const std::size_t end = text.find_last_not_of(" \t\n") + 1;
  if (end == 0) throw InputError("the answer is empty");
  const std::string_view rows = text.substr(start, end - start);
  Submission layout;
  layout.side = static_cast<int>(std::count(rows.begin(), rows.end(), '\n')) + 1;
  layout.first_line += std::count(text.begin(), text.begin() + start, '\n');

  std::map<std::string, int, std::less<>> piece_named;
  for (int piece = 0; piece < pieces; ++piece) {
    piece_named[formats::piece_name(piece, pieces)] = piece;
    layout.placements.push_back({piece, {}});
  }
  const bool numbered = pieces > square::max_canonical_pieces;
  int row = 0;
  for (const std::string_view row_text : formats::split_lines(rows)) {
    const std::size_t line = layout.first_line + row;
    int column = 0;
    for (std::string_view rest = formats::trim_end(row_text); !rest.empty(); ++column) {
      const std::string_view from_here = rest;
      const std::string_view name = take_name(rest, numbered);
      if (const auto found = piece_named.find(name); found != piece_named.end()) {
        layout.placements[found->second].cells.push_back({row, column});
      } else if (name != ".") {
        throw InputError(
            fmt::format("{} in column {} names no piece; the last piece is {}",
                        numbered ? formats::in_quotes(name) : formats::quoted_character(from_here),
                        column + 1, formats::piece_name(pieces - 1, pieces)),
            line);
      }
    }
    if (column != layout.side) {
      throw InputError(
          fmt::format("the answer is not a square: it is {} high, but row {} is {} wide",
                      layout.side, row + 1, column),
          line);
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
    if (cells.empty()) throw InputError(fmt::format("piece {} is missing", name));
    if (const std::string flaw = flaw_in(cells, pieces[piece]); !flaw.empty()) {
      throw InputError(fmt::format("piece {}, from row {}, column {}, {}", name, cells[0].row + 1,
                                   cells[0].column + 1, flaw),
                       layout.first_line + cells[0].row);
    }
  }
  return layout;
}

}  // namespace tessera::grading
