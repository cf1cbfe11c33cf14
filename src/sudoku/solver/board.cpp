#include "sudoku/solver/board.hpp"

#include <cassert>

namespace tessera::sudoku::solver {

Board::Board(const Houses& houses, const std::vector<std::uint8_t>& clues)
    : houses_(&houses), candidates_(clues.size()) {
  assert(std::ssize(clues) == houses.cell_count());
  std::array<Mask, HouseSet::capacity> given{};
  for (int cell = 0; cell < houses.cell_count(); ++cell) {
    candidates_[cell] = digit_of_clue(clues[cell]);
    for (const int house : houses.houses_of(cell)) {
      broken_ |= (given[house] & candidates_[cell]) != 0;
      given[house] |= candidates_[cell];
    }
  }
  for (int cell = 0; cell < houses.cell_count(); ++cell) {
    if (clues[cell] != 0) continue;
    Mask taken = 0;
    for (const int house : houses.houses_of(cell)) taken |= given[house];
    candidates_[cell] = houses.all_digits();
    keep(cell, ~taken);
  }
}

void Board::keep(int cell, Mask digits) {
  digits &= candidates_[cell];
  if (digits == candidates_[cell]) return;
  candidates_[cell] = digits;
  broken_ |= digits == 0;
  if (!several(digits)) new_singles_.push_back(cell);
  changed_houses_ |= houses_->set_of(cell);
}

bool Board::settle() {
  while (!broken_) {
    if (!new_singles_.empty()) {
      const int cell = new_singles_.back();
      new_singles_.pop_back();
      clear_from_peers(cell);
    } else if (changed_houses_.empty()) {
      return true;
    } else {
      find_hidden_singles(changed_houses_.take_first());
    }
  }
  return false;
}

int Board::tightest_cell() const {
  assert(!broken_ && new_singles_.empty());
  int best = -1;
  int fewest = max_size + 1;
  for (int cell = 0; cell < houses_->cell_count() && fewest > 2; ++cell) {
    if (!several(candidates_[cell])) continue;
    const int count = size_of(candidates_[cell]);
    if (count >= fewest) continue;
    best = cell;
    fewest = count;
  }
  return best;
}

std::vector<std::uint8_t> Board::digits() const {
  std::vector<std::uint8_t> digits(candidates_.size());
  for (int cell = 0; cell < houses_->cell_count(); ++cell) {
    assert(exactly_one(candidates_[cell]));
    digits[cell] = first(candidates_[cell]) + 1;
  }
  return digits;
}

void Board::clear_from_peers(int cell) {
  const Mask digit = candidates_[cell];
  for (const int house : houses_->houses_of(cell)) {
    for (const int peer : houses_->cells(house)) {
      if ((candidates_[peer] & digit) != 0 && peer != cell) keep(peer, ~digit);
    }
  }
}

void Board::find_hidden_singles(int house) {
  Mask once = 0;
  Mask twice = 0;
  Mask placed = 0;
  for (const int cell : houses_->cells(house)) {
    const Mask digits = candidates_[cell];
    twice |= once & digits;
    once |= digits;
    placed |= several(digits) ? 0 : digits;
  }
  broken_ |= once != houses_->all_digits();
  const Mask hidden = once & ~twice & ~placed;
  if (hidden == 0) return;
  for (const int cell : houses_->cells(house)) {
    const Mask digits = candidates_[cell] & hidden;
    if (digits != 0) keep(cell, several(digits) ? 0 : digits);
  }
}

}  // namespace tessera::sudoku::solver
