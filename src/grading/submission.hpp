#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "tessera/square.hpp"

namespace tessera::grading {

/// Someone's answer, known to be a square of the right pieces.
struct Submission {
  int side = 0;
  std::vector<Placement> placements;  ///< One for each piece, in the file's order.
  std::size_t first_line = 1;         ///< Of the square, in the answer's text.
};

/// Reads an answer in the form that `to_text` writes. Throws InputError, saying what is wrong and
/// where, unless it is a square that holds exactly these pieces, unturned, under their own names.
Submission read_submission(std::string_view bytes, std::span<const Tetromino> pieces);

}  // namespace tessera::grading
