#pragma once

#include <algorithm>

#include "fuzz.hpp"
#include "geometry/lattice.hpp"
#include "pack/model/validate.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera::fuzz {

/// A puzzle from a reader is one that the engine takes, and that its file, if it has one, keeps.
inline void require_round_trip(const Puzzle& puzzle) {
  if (puzzle.board.empty()) {
    pack::validate(puzzle.pieces);
  } else {
    pack::validate(puzzle);
  }
  const auto text = attempt([&] { return to_toml(puzzle); });
  if (!text) return;

  const Puzzle copy = read_puzzle(*text);
  const auto same_cell = [](const BoardCell& a, const BoardCell& b) {
    return a.at == b.at && a.optional == b.optional && a.label.empty() == b.label.empty();
  };
  const auto same_piece = [&](const Piece& a, const Piece& b) {
    return geometry::lattice_of(puzzle.grid).normalised(a.cells) == b.cells && a.turn == b.turn &&
           a.min_count == b.min_count && a.max_count == b.max_count && a.paint == b.paint &&
           a.groups == b.groups && a.weight == b.weight;
  };
  require(
      copy.grid == puzzle.grid && copy.title == puzzle.title && copy.max_holes == puzzle.max_holes,
      "settings read back");
  require(std::equal(puzzle.board.begin(), puzzle.board.end(), copy.board.begin(), copy.board.end(),
                     same_cell),
          "the board reads back");
  require(std::equal(puzzle.pieces.begin(), puzzle.pieces.end(), copy.pieces.begin(),
                     copy.pieces.end(), same_piece),
          "the pieces read back");
  require(to_toml(copy) == *text, "names and labels read back");
}

}  // namespace tessera::fuzz
