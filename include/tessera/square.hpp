#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tessera/cell.hpp"
#include "tessera/control.hpp"

namespace tessera {

/// A tetromino in a 4x4 block: one bit a cell, row by row, the top left cell being the highest bit.
/// Where it lies in the block does not matter.
using Tetromino = std::uint16_t;

/// Pieces packed into a square.
struct Square {
  int side = 0;
  int lower_bound = 0;  ///< No smaller square holds the pieces: this much is proved.
  bool proven = false;  ///< `side` equals `lower_bound`.
  /// False when the search was cut short. The pieces are still all placed, but the square may not
  /// be the smallest nor the layout the canonical one.
  bool complete = false;
  std::vector<Placement> placements;  ///< One for each piece, in the order given.
  std::uint64_t nodes = 0;            ///< Search effort.
};

/// Reads a tetromino file: 4x4 blocks of `#` and `.` with one blank line between them.
/// Throws InputError.
std::vector<Tetromino> read_tetrominoes(std::string_view bytes);

/// The smallest square for 1 to 52 unturned tetrominoes, in the canonical layout: each piece in
/// turn takes the first position in reading order from which the rest can still be placed.
/// Throws InputError.
Square smallest_square(std::span<const Tetromino> pieces, const Control& control = {});

/// A smallest square for 1 to 10,000 unturned tetrominoes, in any layout. Past 52 pieces it may not
/// meet its lower bound: it then tries until the deadline, or briefly if there is none, and gives
/// the best square that it found. Throws InputError.
Square any_smallest_square(std::span<const Tetromino> pieces, const Control& control = {});

/// The square as lines of text: letters A-Z then a-z, with dots for empty cells. Past 52 pieces,
/// aligned numbers from 1.
std::string to_text(const Square& square);

}  // namespace tessera
