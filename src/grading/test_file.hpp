#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "tessera/square.hpp"

namespace tessera::grading {

enum class Fault {
  five_cells,
  three_cells,
  no_cells,
  diagonal,    ///< The cells hang together only by a corner.
  two_halves,  ///< Every cell has a neighbour, yet the piece is in two parts.
  wrapped,     ///< The piece is joined only if a row's end touches the next row's start.
  stray_character,
  short_row,
  long_row,
  missing_row,
  extra_row,
  no_blank_line,
  two_blank_lines,
  // Only a strict reader refuses the rest.
  blank_line_first,
  blank_line_last,
  no_final_newline,
};

/// A tetromino file, with at most one fault.
struct TestFile {
  std::vector<Tetromino> blocks;
  std::optional<Fault> fault = std::nullopt;
  int victim = 0;  ///< The piece that the fault is in, or just after.
};

/// Such as "five-cells".
std::string_view name_of(Fault fault);

/// True for a fault between the victim and the next piece, which must therefore exist.
bool needs_next_piece(Fault fault);

/// A file of these pieces with `fault` in a random place.
TestFile with_fault(std::vector<Tetromino> pieces, Fault fault, Random& random);

/// A fault that a file of so many pieces can have, and that every reader must refuse.
Fault random_fault(int pieces, Random& random);

std::string text_of(const TestFile& file);

/// A sentence on the fault of `file`, which has one.
std::string describe_fault(const TestFile& file);

}  // namespace tessera::grading
