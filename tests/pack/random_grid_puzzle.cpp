#include <algorithm>
#include <cmath>
#include <map>

#include "pack/naive.hpp"
#include "pack/naive_space.hpp"

namespace tessera::test {
namespace {

bool by_chance(Random& random, int one_in) {
  return random.below(one_in) == 0;
}

long squared_gap(Vector a, Vector b) {
  return std::lround(
      1024 * (std::pow(a[0] - b[0], 2) + std::pow(a[1] - b[1], 2) + std::pow(a[2] - b[2], 2)));
}

/// The cells near the origin: all, or those of one layer, or for balls those of one hexagonal
/// layer.
std::vector<Cell> cells_near_origin(GridKind grid, Random& random) {
  const bool layered = grid != GridKind::rhombic && grid != GridKind::tetra_octa;
  const bool flat = layered && by_chance(random, grid == GridKind::sphere ? 4 : 2);
  const bool aslant = grid == GridKind::sphere && !flat && by_chance(random, 3);
  const int reach = layered ? 3 : 5;
  std::vector<Cell> cells;
  for (int layer = flat ? 0 : -reach; layer <= (flat ? 0 : reach); ++layer) {
    for (int row = aslant ? 0 : -reach; row <= (aslant ? 0 : reach); ++row) {
      for (int column = -reach; column <= reach; ++column) {
        if (!corners_in_space(grid, {row, column, layer}).empty())
          cells.push_back({row, column, layer});
      }
    }
  }
  return cells;
}

/// Whole shells round a point among some corners, which keeps the board symmetric.
std::vector<BoardCell> round_board(GridKind grid, Random& random, bool coloured) {
  const std::vector<Cell> cells = cells_near_origin(grid, random);
  std::vector<Vector> corners;
  for (const Cell cell : cells) {
    const int most = grid == GridKind::rhombic ? 2 : 1;
    if (std::min({cell.row, cell.column, cell.layer}) < 0 ||
        std::max({cell.row, cell.column, cell.layer}) > most)
      continue;
    for (const Vector corner : corners_in_space(grid, cell)) corners.push_back(corner);
  }
  Vector middle{};
  for (int taken = random.between(1, 3), i = 0; i < taken; ++i) {
    const Vector corner = corners[random.below(std::ssize(corners))];
    for (int axis = 0; axis < 3; ++axis) middle[axis] += corner[axis] / taken;
  }
  std::map<long, std::vector<Cell>> shells;
  for (const Cell cell : cells)
    shells[squared_gap(centre_in_space(grid, cell), middle)].push_back(cell);

  std::vector<BoardCell> board;
  const std::size_t most = random.between(7, 14);
  for (const auto& [gap, shell] : shells) {
    if (board.size() > 2 && board.size() + shell.size() > most) break;
    const bool optional = by_chance(random, 3);
    const int colour = coloured ? random.below(3) : 0;
    for (const Cell cell : shell) board.push_back({cell, optional, colour});
  }
  if (by_chance(random, 6)) board.erase(board.begin() + random.below(std::ssize(board)));
  return board;
}

/// Some of the board's cells that lie near each other, and need not touch.
Piece piece_within(const Puzzle& puzzle, Random& random, int least_size, bool coloured) {
  std::vector<Cell> cells;
  cells.reserve(puzzle.board.size());
  for (const BoardCell& cell : puzzle.board) cells.push_back(cell.at);
  random.shuffle(cells);
  const Vector first = centre_in_space(puzzle.grid, cells[0]);
  const auto gap_to = [&](Cell cell) {
    return squared_gap(centre_in_space(puzzle.grid, cell), first);
  };
  if (!by_chance(random, 5))
    std::stable_sort(cells.begin(), cells.end(),
                     [&](Cell a, Cell b) { return gap_to(a) < gap_to(b); });
  cells.resize(std::min<std::size_t>(cells.size(), random.between(least_size, 4)));

  Piece piece{"", cells};
  piece.turn = std::array{Turn::fixed, Turn::rotate, Turn::flip, Turn::flip}[random.below(4)];
  piece.min_count = std::array{0, 0, 0, 1, 1, 2}[random.below(6)];
  piece.max_count = by_chance(random, 2) ? unlimited : piece.min_count + random.below(3);
  for (std::size_t i = 0; coloured && i < cells.size(); ++i)
    piece.colours.push_back(random.below(3));
  // Each coloured copy multiplies the ways in which a packing's colours can lie.
  if (coloured) {
    piece.min_count = std::min(piece.min_count, 1);
    piece.max_count = 1;
  }
  return piece;
}

}  // namespace

Puzzle random_puzzle_on(GridKind grid, Random& random) {
  const bool coloured = by_chance(random, 6);
  Puzzle puzzle;
  puzzle.grid = grid;
  puzzle.board = round_board(grid, random, coloured);
  std::vector<Cell> board;
  board.reserve(puzzle.board.size());
  for (const BoardCell& cell : puzzle.board) board.push_back(cell.at);
  const int least_size = random.between(1, 3);
  for (int kinds = random.between(1, 3); kinds > 0; --kinds) {
    puzzle.pieces.push_back(piece_within(puzzle, random, least_size, coloured && kinds == 1));
    if (!by_chance(random, 3)) continue;
    Piece twin = puzzle.pieces.back();  // Or its mirror image.
    const auto images =
        congruent_lists(grid, twin.cells, board, is_solid(puzzle), Moves::reflections_too);
    twin.cells = images[random.below(std::ssize(images))];
    puzzle.pieces.push_back(twin);
  }
  for (int pair = 0; coloured && pair < 4; ++pair) {
    if (!by_chance(random, 3)) puzzle.colour_pairs.emplace_back(1 + pair / 2, 1 + pair % 2);
  }
  if (by_chance(random, 4)) puzzle.max_holes = random.below(4);
  if (by_chance(random, 6)) puzzle.left_empty = {board[random.below(std::ssize(board))]};
  if (!by_chance(random, 5)) return puzzle;
  const std::set<Packing> solutions = naive_solutions(puzzle, 5000).value_or(std::set<Packing>{});
  if (solutions.empty()) return puzzle;
  for (const auto& [kind, cells] :
       *std::next(solutions.begin(), random.below(std::ssize(solutions)))) {
    if (by_chance(random, 3)) puzzle.pinned.push_back({kind, cells});
  }
  return puzzle;
}

}  // namespace tessera::test
