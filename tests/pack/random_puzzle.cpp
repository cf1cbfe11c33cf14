#include <algorithm>
#include <array>

#include "pack/naive.hpp"

namespace tessera::test {
namespace {

bool one_in(Random& random, int chances) {
  return random.below(chances) == 0;
}

/// A box whose corners, edges and middle may each be special, which keeps it symmetric, and then
/// perhaps with one odd cell.
std::vector<BoardCell> random_board(Random& random, Cell box, bool coloured) {
  std::array<BoardCell, 4> by_depth{};
  for (BoardCell& cell : by_depth) {
    cell.optional = one_in(random, 3);
    cell.colour = coloured ? random.below(3) : 0;
  }
  const auto inside = [](int at, int side) { return at > 0 && at < side - 1 ? 1 : 0; };
  std::vector<BoardCell> board;
  for (int i = 0; i < box.row * box.column * box.layer; ++i) {
    const Cell at{i % box.row, i / box.row % box.column, i / box.row / box.column};
    board.push_back(by_depth[inside(at.row, box.row) + inside(at.column, box.column) +
                             inside(at.layer, box.layer)]);
    board.back().at = at;
  }
  if (one_in(random, 6)) board.erase(board.begin() + random.below(std::ssize(board)));
  if (one_in(random, 6)) board[random.below(std::ssize(board))].optional ^= true;
  return board;
}

Piece random_piece(Random& random, int least_size, bool solid, bool coloured) {
  Piece piece;
  piece.cells = {{}};
  const int stride = one_in(random, 8) ? 2 : 1;
  for (const int size = one_in(random, 12) ? 7 : random.between(least_size, 4);
       std::ssize(piece.cells) < size;) {
    Cell next = piece.cells[random.below(std::ssize(piece.cells))];
    const std::array axes = {&next.row, &next.column, &next.layer};
    *axes[random.below(solid ? 3 : 2)] += one_in(random, 2) ? stride : -1;
    if (std::count(piece.cells.begin(), piece.cells.end(), next) == 0) piece.cells.push_back(next);
  }
  piece.turn = std::array{Turn::fixed, Turn::rotate, Turn::flip, Turn::flip}[random.below(4)];
  piece.min_count = std::array{0, 0, 1, 1, 1, 2}[random.below(6)];
  piece.max_count =
      one_in(random, 3) ? unlimited : piece.min_count + std::max(0, random.between(-1, 2));
  for (std::size_t i = 0; coloured && i < piece.cells.size(); ++i)
    piece.colours.push_back(random.below(3));
  return piece;
}

void pin_some_pieces(Random& random, Puzzle& puzzle) {
  const std::set<Packing> solutions = naive_solutions(puzzle, 5000).value_or(std::set<Packing>{});
  if (solutions.empty()) return;
  for (const auto& [kind, cells] :
       *std::next(solutions.begin(), random.below(std::ssize(solutions)))) {
    if (one_in(random, 3)) puzzle.pinned.push_back({kind, cells});
  }
}

}  // namespace

Puzzle random_puzzle(Random& random) {
  constexpr std::array<Cell, 10> boxes = {{{1, 6, 1},
                                           {2, 4, 1},
                                           {3, 3, 1},
                                           {3, 4, 1},
                                           {4, 3, 1},
                                           {4, 4, 1},
                                           {2, 2, 2},
                                           {2, 2, 3},
                                           {2, 3, 2},
                                           {3, 1, 3}}};
  const Cell box = boxes[random.below(boxes.size())];
  const bool coloured = one_in(random, 5);
  Puzzle puzzle;
  puzzle.board = random_board(random, box, coloured);
  const int least_size = random.between(1, 3);
  for (int kinds = random.between(1, 3); kinds > 0; --kinds) {
    puzzle.pieces.push_back(random_piece(random, least_size, box.layer > 1, coloured));
    if (!one_in(random, 4)) continue;
    Piece mirrored = puzzle.pieces.back();
    for (Cell& cell : mirrored.cells) cell.row = -cell.row;
    puzzle.pieces.push_back(mirrored);
  }
  for (int pair = 0; coloured && pair < 4; ++pair) {
    if (!one_in(random, 3)) puzzle.colour_pairs.emplace_back(1 + pair / 2, 1 + pair % 2);
  }
  if (one_in(random, 4)) puzzle.max_holes = random.below(4);
  if (one_in(random, 6))
    puzzle.left_empty = {puzzle.board[random.below(std::ssize(puzzle.board))].at};
  if (one_in(random, 5)) pin_some_pieces(random, puzzle);
  return puzzle;
}

ExactCover random_exact_cover(Random& random) {
  ExactCover problem;
  problem.items.resize(random.between(0, 9));
  problem.primary_items = random.between(0, std::ssize(problem.items));
  problem.options.resize(random.between(0, 11));
  for (std::vector<int>& option : problem.options) {
    const int sparseness = random.between(1, 5);
    for (int item = 0; item < std::ssize(problem.items); ++item) {
      if (one_in(random, sparseness)) option.push_back(item);
    }
    random.shuffle(option);
  }
  return problem;
}

}  // namespace tessera::test
