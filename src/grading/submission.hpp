#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tessera/error.hpp"
#include "tessera/puzzle.hpp"
#include "tessera/square.hpp"

namespace tessera::grading {

/// Someone's answer, known to be a square of the right pieces.
struct Submission {
  int side = 0;
  std::vector<Placement> placements;  ///< One for each piece, in the file's order.
  std::size_t first_line = 1;         ///< Of the square, in the answer's text.
};

/// What keeps an answer from being one.
struct Flaw : InputError {
  explicit Flaw(const std::string& cause, std::size_t at_line = 0, std::vector<Cell> at_fault = {},
                std::optional<Piece> wanted = {})
      : InputError(cause, at_line), cells(std::move(at_fault)), piece(std::move(wanted)) {}

  std::vector<Cell> cells;
  std::optional<Piece> piece;  ///< As the file has it.
};

/// Reads an answer in the form that `to_text` writes. Throws a Flaw, saying what is wrong and
/// where, unless it is a square that holds exactly these pieces, unturned, under their own names.
Submission read_submission(std::string_view bytes, std::span<const Tetromino> pieces);

inline constexpr int max_shown_side = 256;

/// What stands on each cell of a decoded answer to so many pieces, whatever its flaws. Empty past
/// `max_shown_side`.
std::vector<std::vector<std::string>> grid_of(std::string_view text, int pieces);

}  // namespace tessera::grading
