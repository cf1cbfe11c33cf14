#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

#include "pack/model/cover.hpp"

namespace tessera::pack {

/// The moves of the search that always fills the first empty cell. All that the rest of a packing
/// depends on is that cell's number and a key: a window of bits for the cells from there on, then
/// the copies used of each kind whose supply matters.
class Frontier {
 public:
  using Word = std::uint64_t;

  /// The rows that begin at one cell.
  struct Moves {
    int cell = 0;
    std::span<const Row> rows;
    std::vector<Word> windows;
  };

  /// `cover` must outlive the frontier.
  explicit Frontier(const Cover& cover);

  [[nodiscard]] int key_words() const { return key_words_; }
  [[nodiscard]] Moves moves_at(int cell) const;

  /// Whether the cell so far after the first empty one is empty too.
  [[nodiscard]] bool is_empty(const Word* key, int distance) const {
    return distance >= 64 * window_words_ || (key[distance / 64] >> (distance % 64) & 1) == 0;
  }

  /// Up to the kind's least number, at any rate; 0 where supplies do not matter.
  [[nodiscard]] int copies_used(const Word* key, int kind) const {
    return counters_.empty() ? 0 : counters_[kind].read(key);
  }

  /// The area of the copies that a state must still place.
  [[nodiscard]] int area_owed(const Word* key) const;

  /// Calls `take(move, next_cell)` for each move from `key`, with the new key in `next`. A packing
  /// is complete when `next_cell` is the number of required cells; its key is then all zeros.
  template <class Take>
  void each_move(const Moves& moves, const Word* key, Word* next, Take take) const {
    assert(is_empty(key, 0));
    const int owed = area_owed(key);
    const std::size_t words = window_words_;
    const Word* window = moves.windows.data();
    for (std::size_t move = 0; move < moves.rows.size(); ++move, window += words) {
      if ((key[0] & window[0]) != 0 || !overlay(key, window, next)) continue;
      const Row row = moves.rows[move];
      int still_owed = owed;
      if (!counters_.empty() && !use_copies(row, key, next, still_owed)) continue;
      const int next_cell = std::min(moves.cell + skip_filled_cells(next), cover_.required_cells);
      if (still_owed > area_from_[next_cell]) continue;
      if (next_cell == cover_.required_cells) std::fill_n(next, key_words_, 0);
      take(move, next_cell);
    }
  }

 private:
  /// Counts a kind's copies up to `top`; past it they are refused if `limited`, or else alike.
  struct Counter {
    int word = 0;
    int shift = 0;
    Word mask = 0;
    int top = 0;
    bool limited = false;

    [[nodiscard]] int read(const Word* key) const { return (key[word] >> shift) & mask; }
  };

  void place_counters();
  bool use_copies(Row row, const Word* key, Word* next, int& owed) const;

  bool overlay(const Word* key, const Word* window, Word* next) const {
    Word overlap = 0;
    for (int word = 0; word < window_words_; ++word) {
      overlap |= key[word] & window[word];
      next[word] = key[word] | window[word];
    }
    return overlap == 0;
  }

  /// Slides the window to its first empty cell, and returns how far that was.
  int skip_filled_cells(Word* window) const {
    if (window_words_ > 1) return skip_in_wide_window(window);
    const int filled = std::countr_one(*window);
    assert(filled < 64);
    *window >>= filled;
    return filled;
  }

  int skip_in_wide_window(Word* window) const;

  const Cover& cover_;
  int window_words_ = 1;  ///< The last bit of a window is always empty.
  int key_words_ = 1;
  std::vector<Counter> counters_;  ///< By kind; empty if no supply matters.
  std::vector<std::vector<Row>> rows_at_;
  std::vector<int> area_from_;  ///< No less than the area of the cells from each on.
};

}  // namespace tessera::pack
