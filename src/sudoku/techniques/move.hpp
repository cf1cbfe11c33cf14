#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/techniques/board.hpp"

namespace tessera::sudoku::techniques {

/// Why a move holds.
struct Grounds {
  std::string clause;      ///< One that ", so ..." can follow.
  std::vector<int> cells;  ///< Of the pattern or chain, in any order and perhaps repeated.
  /// Marks that someone without pencil marks must see to be ruled out.
  std::vector<Mark> absent = {};
  bool is_local = false;  ///< The marks of no other cells bear on it.
};

/// Gives the grounds on demand. Rating never asks.
using Reason = std::function<Grounds(const Houses&)>;

/// One deduction: it either places a digit or removes marks.
struct Move {
  std::string_view technique;
  int rating = 0;  ///< In tenths.
  std::optional<Mark> placed;
  std::vector<Mark> removed;
  Reason reason;
};

Move placing(std::string_view technique, int rating, Mark placed, Reason reason);
Move removing(std::string_view technique, int rating, std::vector<Mark> removed, Reason reason);

/// Keeps in `best` the easier of the two, or the one that removes more.
void keep_better(std::optional<Move>& best, Move move);

/// Drops from `move` what `board` already shows, and returns whether anything is left.
bool trim(Move& move, const Board& board);

void play(const Move& move, Board& board);

std::vector<Mark> marks_of(int cell, Mask digits);

/// The marks that `digits` would have in `spots` of `house`, if nothing ruled them out.
std::vector<Mark> every_mark(const Houses& houses, int house, Mask spots, Mask digits);

/// The marks of any of `digits` in `spots` of `house`.
std::vector<Mark> marks_in(const Board& board, int house, Mask spots, Mask digits);

/// The marks of `digit` that see all of `cells`.
std::vector<Mark> marks_seeing(const Board& board, std::span<const int> cells, int digit);

/// `one` and then `other`.
template <class Item>
std::vector<Item> joined(std::vector<Item> one, const std::vector<Item>& other) {
  one.insert(one.end(), other.begin(), other.end());
  return one;
}

/// Adds to `marks` those of `more` that it lacks.
void add_marks(std::vector<Mark>& marks, const std::vector<Mark>& more);

}  // namespace tessera::sudoku::techniques
