#include "pack/search/memo/frontier.hpp"

namespace tessera::pack {

Frontier::Frontier(const Cover& cover)
    : cover_(cover), rows_at_(cover.required_cells), area_from_(cover.required_cells + 1) {
  for (Row row = 0; row < cover.rows(); ++row) {
    if (cover.copies_of(row) > cover.kinds[cover.kind_of(row)].max) continue;
    const std::span<const CellIndex> cells = cover.cells_of(row);
    rows_at_[cells.front()].push_back(row);
    window_words_ = std::max(window_words_, (cells.back() - cells.front() + 1) / 64 + 1);
  }
  for (int cell = 0; cell < cover.required_cells; ++cell) area_from_[cell] = cover.area - cell;
  key_words_ = window_words_;
  place_counters();
}

void Frontier::place_counters() {
  // The area alone settles the copies of a sole kind.
  const auto in_supply = [](const Supply& supply) { return supply.max > 0; };
  if (std::count_if(cover_.kinds.begin(), cover_.kinds.end(), in_supply) < 2) return;

  int used_bits = 64;
  for (int kind = 0; kind < std::ssize(cover_.kinds); ++kind) {
    Counter& counter = counters_.emplace_back();
    counter.limited = cover_.can_run_out(kind);
    counter.top = counter.limited ? cover_.kinds[kind].max : cover_.kinds[kind].min;
    const int bits = static_cast<int>(std::bit_width(static_cast<unsigned>(counter.top)));
    if (bits == 0) continue;
    if (used_bits + bits > 64) {
      ++key_words_;
      used_bits = 0;
    }
    counter.word = key_words_ - 1;
    counter.shift = used_bits;
    counter.mask = (Word{1} << bits) - 1;
    used_bits += bits;
  }
  if (key_words_ == window_words_) counters_.clear();
}

Frontier::Moves Frontier::moves_at(int cell) const {
  Moves moves{cell, rows_at_[cell], std::vector<Word>(rows_at_[cell].size() * window_words_)};
  Word* window = moves.windows.data();
  for (const Row row : moves.rows) {
    for (const int covered : cover_.cells_of(row)) {
      window[(covered - cell) / 64] |= Word{1} << ((covered - cell) % 64);
    }
    window += window_words_;
  }
  return moves;
}

int Frontier::area_owed(const Word* key) const {
  int owed = 0;
  for (std::size_t kind = 0; kind < counters_.size(); ++kind) {
    const Supply& supply = cover_.kinds[kind];
    owed += std::max(0, supply.min - counters_[kind].read(key)) * supply.size;
  }
  return owed;
}

bool Frontier::use_copies(Row row, const Word* key, Word* next, int& owed) const {
  const Counter& counter = counters_[cover_.kind_of(row)];
  const int before = counter.read(key);
  const int after = before + cover_.copies_of(row);
  if (counter.limited && after > counter.top) return false;
  for (int word = window_words_; word < key_words_; ++word) next[word] = key[word];
  next[counter.word] += static_cast<Word>(std::min(after, counter.top) - before) << counter.shift;
  const Supply& supply = cover_.kinds[cover_.kind_of(row)];
  owed -= (std::min(after, supply.min) - std::min(before, supply.min)) * supply.size;
  return true;
}

int Frontier::skip_in_wide_window(Word* window) const {
  assert(window[window_words_ - 1] >> 63 == 0);
  int words = 0;
  while (window[words] == ~Word{0}) ++words;
  const int bits = std::countr_one(window[words]);
  const auto at = [&](int word) { return word < window_words_ ? window[word] : 0; };
  for (int word = 0; word < window_words_; ++word) {
    window[word] = (at(word + words) >> bits) | (at(word + words + 1) << 1 << (63 - bits));
  }
  return 64 * words + bits;
}

}  // namespace tessera::pack
