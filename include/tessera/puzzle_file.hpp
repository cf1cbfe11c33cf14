#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "tessera/puzzle.hpp"
#include "tessera/square.hpp"

// Every function here throws InputError for what it cannot read or write.

namespace tessera {

enum class FileKind { toml, burrtools, dlx, tetrominoes };

/// What a file of any of those kinds holds.
struct PuzzleFile {
  FileKind kind = FileKind::toml;
  std::variant<Puzzle, ExactCover, std::vector<Tetromino>> content = {};
  int problems = 1;                     ///< A BurrTools file may have more.
  std::vector<std::string> notes = {};  ///< Sentences for the user on how the file was read.
};

/// Chooses the reader by the extension of `name` (.toml, .xmpuzzle or .dlx), or else by the
/// content.
PuzzleFile read_puzzle_file(std::string_view bytes, std::string_view name = "", int problem = 1);

/// Reads a puzzle file in TOML.
Puzzle read_puzzle(std::string_view bytes);

/// Reads one problem, numbered from 1, of a BurrTools file, gzipped or not.
Puzzle read_burrtools(std::string_view bytes, int problem = 1);

/// Reads an exact cover problem in Knuth's DLX text, or failing that as a matrix of 0s and 1s.
ExactCover read_dlx(std::string_view bytes);

/// One copy of each piece of a set such as "pentominoes" or "soma", or the one piece of a name
/// such as "tetrominoes:T". A letter alone names a pentomino. The cells are those of the set's own
/// grid, which for "hexiamonds" is `GridKind::triangle`.
std::vector<Piece> built_in_pieces(std::string_view set);

/// A puzzle file for `read_puzzle`. The format has no place for pinned pieces and cells left empty,
/// which are left out, nor for colours, which are refused.
std::string to_toml(const Puzzle& puzzle);

/// A whole or partial solution as a grid of piece names, with dots for the other cells.
std::string to_text(const Puzzle& puzzle, const Solution& solution);

/// The same for a square of the pieces that `smallest_square_for` was given.
std::string square_text(const Square& square, const std::vector<Piece>& pieces);

/// The pieces in such a grid, as for `Puzzle::pinned`.
std::vector<Placement> read_placements(const Puzzle& puzzle, std::string_view bytes);

/// The board cell with this label, or at "row,column" or "row,column,layer".
Cell find_cell(const Puzzle& puzzle, std::string_view name);

}  // namespace tessera
