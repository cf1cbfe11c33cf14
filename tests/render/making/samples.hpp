#pragma once

#include "core/random.hpp"
#include "geometry/lattice.hpp"
#include "tessera/tessera.hpp"

namespace tessera::test {

/// A board, and pieces that fill it.
struct Dissection {
  Puzzle puzzle;
  Solution solution;
};

/// Deals most cells of a box to three pieces at random, so that they have holes, loose parts, and
/// cells that meet at an edge or a corner.
inline Dissection random_dissection(GridKind grid, Cell box, std::uint64_t seed) {
  Random random(seed);
  Dissection made;
  made.puzzle.grid = grid;
  made.puzzle.pieces = {{"A", {}}, {"B", {}}, {"C", {}}};
  std::size_t dealt = 0;
  for (int index = 0; index < box.row * box.column * box.layer; ++index) {
    const Cell cell{index / box.column % box.row, index % box.column, index / box.column / box.row};
    if (!geometry::lattice_of(grid).has(cell) || (dealt >= 3 && random.below(6) == 0)) continue;
    made.puzzle.board.push_back({cell});
    made.puzzle.pieces[dealt < 3 ? dealt : random.below(5) % 4 % 3].cells.push_back(cell);
    ++dealt;
  }
  for (int piece = 0; piece < 3; ++piece) {
    made.solution.push_back({piece, made.puzzle.pieces[piece].cells});
  }
  return made;
}

inline Solution first_solution_of(const Puzzle& puzzle) {
  Solution first;
  solve(puzzle, [&](const Solution& solution) {
    first = solution;
    return false;
  });
  return first;
}

/// What `make_pieces` throws.
inline std::string refusal_to_make(const Puzzle& puzzle, const char* format, const Making& making) {
  try {
    make_pieces(puzzle, format, making);
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

}  // namespace tessera::test
