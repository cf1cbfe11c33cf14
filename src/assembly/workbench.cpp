#include "assembly/workbench.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "pack/model/validate.hpp"
#include "tessera/error.hpp"

namespace tessera::assembly {
namespace {

std::vector<Cell> board_cells(const Puzzle& puzzle) {
  std::vector<Cell> cells;
  cells.reserve(puzzle.board.size());
  for (const BoardCell& cell : puzzle.board) cells.push_back(cell.at);
  return cells;
}

/// Hexagons slide along their edges, which takes them between the places of their own grid.
const geometry::Lattice& sliding_lattice(GridKind grid) {
  return geometry::lattice_of(grid == GridKind::hex ? GridKind::triangle : grid);
}

}  // namespace

void check_puzzle(const Puzzle& puzzle) {
  if (sliding_lattice(puzzle.grid).slides.empty()) {
    throw InputError(fmt::format(
        "sliding moves are defined only for cubes and prisms, so a puzzle of {} cannot be taken "
        "apart",
        geometry::lattice_of(puzzle.grid).plural));
  }
  pack::validate(puzzle);
  const Cell box = geometry::extent(board_cells(puzzle));
  if (std::max({box.row, box.column, box.layer}) > max_side) {
    throw InputError(
        fmt::format("the board spans {}x{}x{} cells; to be taken apart, the limit is {} each way",
                    box.row, box.column, box.layer, max_side));
  }
}

void check_pieces(std::size_t pieces) {
  if (pieces <= max_pieces) return;
  throw InputError(fmt::format("a solution has {} pieces; to be taken apart, the limit is {}",
                               pieces, max_pieces));
}

Workbench::Workbench(const Puzzle& of, Allowance& allowance, std::size_t memory_bytes,
                     const Control& control)
    : puzzle(of),
      way_home(geometry::lattice_of(of.grid).way_home(board_cells(of))),
      groups(of.pieces),
      contacts(sliding_lattice(of.grid), memory_bytes),
      blocking(contacts, best_isa()),
      states(allowance),
      watch(control) {}

Body Workbench::body_of(int kind, std::vector<Cell> cells) {
  for (Cell& cell : cells) cell = geometry::plus(cell, way_home);
  if (puzzle.grid == GridKind::hex) {
    for (const Cell hexagon : std::exchange(cells, {})) {
      const std::vector<Cell> triangles = geometry::triangles_of(hexagon);
      cells.insert(cells.end(), triangles.begin(), triangles.end());
    }
  }
  Body body = contacts.body_of(std::move(cells));
  body.kind = kind;
  return body;
}

std::vector<Body> Workbench::bodies_of(const Solution& solution) {
  check_pieces(solution.size());
  std::vector<Cell> board = board_cells(puzzle);
  std::sort(board.begin(), board.end());
  std::vector<bool> taken(board.size());
  std::vector<Body> bodies;
  for (const auto& [kind, cells] : solution) {
    if (kind < 0 || kind >= std::ssize(puzzle.pieces) ||
        cells.size() != puzzle.pieces[kind].cells.size()) {
      throw InputError("a placement is of no piece of the puzzle");
    }
    for (const Cell cell : cells) {
      const auto found = std::lower_bound(board.begin(), board.end(), cell);
      if (found == board.end() || *found != cell || taken[found - board.begin()]) {
        throw InputError("a placement lies off the board or on another");
      }
      taken[found - board.begin()] = true;
    }
    bodies.push_back(body_of(kind, cells));
    bodies.back().name = static_cast<int>(bodies.size()) - 1;
  }
  return bodies;
}

}  // namespace tessera::assembly
