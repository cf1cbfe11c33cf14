#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "tessera/cell.hpp"
#include "tessera/control.hpp"

// Seven contest problems. Every function throws InputError for bad input or input past a limit.

namespace tessera::contest {

inline constexpr int max_palindromes = 100;
inline constexpr int max_jigsaw_side = 32;
inline constexpr int max_jigsaw_pieces = 26;
inline constexpr int max_folds = 20;
inline constexpr std::uint64_t max_tribonacci_term = 1'000'000'000'000'000'000;
inline constexpr int max_tribonacci_digits = 1000;

/// True when no neighbours are equal and no three numbers in a row fall.
bool is_sawtooth(std::span<const std::int64_t> list);

/// The first `count` squares, from 1, that read the same backwards.
std::vector<std::uint64_t> palindromic_squares(int count);

struct Score {
  std::size_t white = 0;  ///< Numbers that both lists hold, but in different places.
  std::size_t black = 0;  ///< Places where the lists agree.
};

/// Scores two lists of one length.
Score score(std::span<const std::int64_t> first, std::span<const std::int64_t> second);

/// A line between two of the points 'A' to 'F'.
struct SimMove {
  char from = 'A';
  char to = 'B';
};

struct SimGame {
  int winning_move = 0;  ///< The move, from 1, that made the first triangle; 0 if none has.
  bool can_win = false;  ///< Nobody has won, and the player to move can finish a triangle.
};

/// Plays Sim, Red first. Moves after a win must be legal but change nothing.
SimGame play_sim(std::span<const SimMove> moves);

struct JigsawPiece {
  char letter = 'A';
  std::vector<Cell> cells;  ///< Need not be connected.
};

/// Hands `take` each way to fit the unturned pieces into the board, as lines of letters and dots,
/// until it returns false. Fits are ordered by the first piece's position in reading order, then by
/// the second's, and so on. Returns false when `control` cut the search short.
bool fit_jigsaw(std::span<const JigsawPiece> pieces, int rows, int columns,
                const std::function<bool(const std::string&)>& take, const Control& control = {});

struct Fold {
  bool horizontal = true;  ///< The bottom half moves; otherwise the right half does.
  bool towards = true;     ///< It moves towards the reader.
};

/// The unfolded paper as lines of text: `#` is a downward crease and `o` an upward one.
std::string creases(std::span<const Fold> folds);

/// The last digits, padded with zeros, of a term of 1, 1, 1, 3, 5, 9, ... Terms count from 1.
std::string tribonacci(std::uint64_t term, int digits);

}  // namespace tessera::contest
