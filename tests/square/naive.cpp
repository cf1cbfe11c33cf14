#include "square/naive.hpp"

#include <algorithm>
#include <set>

namespace tessera::test {
namespace {

/// A block's cells, relative to the first of them.
std::vector<Cell> outline_of(Tetromino block) {
  std::vector<Cell> cells;
  for (int at = 0; at < 16; ++at) {
    if ((block >> (15 - at) & 1) != 0) cells.push_back({at / 4, at % 4});
  }
  const Cell first = cells.front();
  for (Cell& cell : cells) cell = {cell.row - first.row, cell.column - first.column};
  return cells;
}

bool place_from(Rows& board, const std::vector<std::vector<Cell>>& outlines, std::size_t piece) {
  if (piece == outlines.size()) return true;
  const int side = static_cast<int>(board.size());
  for (int at = 0; at < side * side; ++at) {
    const auto is_free = [&](const Cell& cell) {
      const int row = at / side + cell.row;
      const int column = at % side + cell.column;
      return row < side && column >= 0 && column < side && board[row][column] == '.';
    };
    const auto paint = [&](char letter) {
      for (const Cell& cell : outlines[piece])
        board[at / side + cell.row][at % side + cell.column] = letter;
    };
    if (!std::all_of(outlines[piece].begin(), outlines[piece].end(), is_free)) continue;
    paint(static_cast<char>('A' + piece));
    if (place_from(board, outlines, piece + 1)) return true;
    paint('.');
  }
  return false;
}

}  // namespace

Rows empty_rows(int side) {
  return Rows(side, std::string(side, '.'));
}

std::optional<Rows> naive_fit(Rows board, const std::vector<Tetromino>& pieces) {
  std::vector<std::vector<Cell>> outlines;
  outlines.reserve(pieces.size());
  for (const Tetromino piece : pieces) outlines.push_back(outline_of(piece));
  if (!place_from(board, outlines, 0)) return std::nullopt;
  return board;
}

std::string naive_square(const std::vector<Tetromino>& pieces) {
  for (int side = 2;; ++side) {
    if (side * side < 4 * std::ssize(pieces)) continue;
    if (const std::optional<Rows> rows = naive_fit(empty_rows(side), pieces)) {
      std::string text;
      for (const std::string& row : *rows) text += row + '\n';
      return text;
    }
  }
}

std::string fault_in(const Square& square, const std::vector<Tetromino>& pieces) {
  if (square.placements.size() != pieces.size()) return "the number of pieces differs";
  std::set<Cell> covered;
  for (int piece = 0; piece < std::ssize(pieces); ++piece) {
    const std::string name = "piece " + std::to_string(piece);
    const Placement& placement = square.placements[piece];
    if (placement.piece != piece || placement.cells.empty()) return name + " is out of order";
    std::vector<Cell> outline;
    for (const Cell& cell : placement.cells) {
      if (std::min(cell.row, cell.column) < 0 || std::max(cell.row, cell.column) >= square.side) {
        return name + " leaves the square";
      }
      if (!covered.insert(cell).second) return name + " overlaps another";
      outline.push_back(
          {cell.row - placement.cells[0].row, cell.column - placement.cells[0].column});
    }
    if (outline != outline_of(pieces[piece])) return name + " has another shape";
  }
  return "";
}

}  // namespace tessera::test
