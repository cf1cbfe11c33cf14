#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/pack/chart.hpp"
#include "tessera/puzzle.hpp"

namespace tessera::formats {

/// `text` as one word of valid UTF-8, with `_` for each space and control character.
std::string as_word(std::string_view text);

/// What the pieces of one puzzle are called in its solutions. Whatever their names, each placement
/// gets a word of its own that leads back to its piece: the name, and a number from 1 for a piece
/// that may have several copies ("L2", or "S1:2" where a name ends in a digit).
class Notation {
 public:
  /// Throws InputError for a board past the limit.
  explicit Notation(const Puzzle& puzzle);

  /// Throws InputError for a placement off the board or of no piece.
  [[nodiscard]] Chart lay_out(const Solution& solution) const;

  /// The piece that a word stands for, with or without a copy's number.
  [[nodiscard]] std::optional<int> piece_of(std::string_view word) const;

  /// The board with nothing on it.
  [[nodiscard]] const Chart& board() const { return board_; }

 private:
  /// Copies count from 1.
  [[nodiscard]] std::string word_for(int piece, int copy) const;

  Chart board_;
  std::vector<std::string> stems_;
  std::vector<bool> has_copies_;
  std::vector<std::string> paints_;
  std::map<std::string, int, std::less<>> pieces_by_stem_;
  std::string separator_;
};

/// A square of these pieces under their own names, or lettered if there are none. Throws InputError
/// for a side past the limit or a placement outside it.
Chart chart_of(const Square& square, const std::vector<Piece>& pieces);

}  // namespace tessera::formats
