#include "pack/model/validate.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "geometry/lattice.hpp"
#include "pack/model/limits.hpp"
#include "tessera/error.hpp"

namespace tessera::pack {
namespace {

void check_cells(std::vector<Cell> cells, GridKind grid, const std::string& owner) {
  const geometry::Lattice& lattice = geometry::lattice_of(grid);
  if (cells.empty()) throw InputError(owner + " has no cells");
  if (cells.size() > max_board_cells) {
    throw InputError(
        fmt::format("{} has {} cells; the limit is {}", owner, cells.size(), max_board_cells));
  }
  for (const Cell cell : cells) {
    for (const int coordinate : geometry::coordinates(cell)) {
      if (coordinate < -max_coordinate || coordinate > max_coordinate) {
        throw InputError(fmt::format("{} has a coordinate past {}", owner, max_coordinate));
      }
    }
    if (!lattice.has(cell)) {
      throw InputError(fmt::format("{} has {}, which is not on the {} grid", owner, describe(cell),
                                   lattice.name));
    }
  }
  std::sort(cells.begin(), cells.end());
  if (const auto twice = std::adjacent_find(cells.begin(), cells.end()); twice != cells.end()) {
    throw InputError(fmt::format("{} has {} twice", owner, describe(*twice)));
  }
}

void check_board(const std::vector<BoardCell>& board, GridKind grid) {
  std::vector<Cell> cells;
  cells.reserve(board.size());
  for (const BoardCell& cell : board) cells.push_back(cell.at);
  check_cells(cells, grid, "the board");
  const Cell box = geometry::extent(cells);
  if (1.0 * box.row * box.column * box.layer > max_box_cells) {
    throw InputError(fmt::format("the board spans {}x{}x{} cells; the limit is {} in all", box.row,
                                 box.column, box.layer, max_box_cells));
  }
}

}  // namespace

void validate(const std::vector<Piece>& pieces, GridKind grid) {
  if (pieces.size() > max_kinds) {
    throw InputError(
        fmt::format("there are {} kinds of piece; the limit is {}", pieces.size(), max_kinds));
  }
  for (int kind = 0; kind < std::ssize(pieces); ++kind) {
    const Piece& piece = pieces[kind];
    const std::string name = describe(pieces, kind);
    check_cells(piece.cells, grid, name);
    if (piece.min_count < 0 || piece.min_count > piece.max_count) {
      throw InputError(fmt::format("{} cannot have from {} to {} copies", name, piece.min_count,
                                   piece.max_count));
    }
    if (!piece.colours.empty() && piece.colours.size() != piece.cells.size()) {
      throw InputError(fmt::format("{} has {} cells but {} colours", name, piece.cells.size(),
                                   piece.colours.size()));
    }
  }
}

void validate(const Puzzle& puzzle) {
  check_board(puzzle.board, puzzle.grid);
  validate(puzzle.pieces, puzzle.grid);
  if (puzzle.max_holes && *puzzle.max_holes < 0) throw InputError("max_holes is negative");
  for (const Placement& pin : puzzle.pinned) {
    if (pin.piece < 0 || pin.piece >= std::ssize(puzzle.pieces)) {
      throw InputError(fmt::format("piece {} is pinned but does not exist", pin.piece));
    }
    check_cells(pin.cells, puzzle.grid, "the pinned " + describe(puzzle.pieces, pin.piece));
  }
}

std::string describe(const std::vector<Piece>& pieces, int kind) {
  return "piece " + (pieces[kind].name.empty() ? std::to_string(kind + 1) : pieces[kind].name);
}

std::string describe(Cell cell) {
  if (cell.layer == 0) return fmt::format("cell {},{}", cell.row, cell.column);
  return fmt::format("cell {},{},{}", cell.row, cell.column, cell.layer);
}

}  // namespace tessera::pack
