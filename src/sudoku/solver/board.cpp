#include "sudoku/solver/board.hpp"

#include <bit>

namespace tessera::sudoku::solver {
namespace {

constexpr Digits without_lowest(Digits digits) {
  return digits & (digits - 1);
}

}  // namespace

Board::Board(const Houses& houses, const std::vector<std::uint8_t>& clues)
    : houses_(&houses), candidates_(clues.size()) {
  const Digits all = (Digits{1} << houses.size()) - 1;
  std::array<Digits, 75> given{};
  for (int cell = 0; cell < houses.cells(); ++cell) {
    candidates_[cell] = Digits{1} << clues[cell] >> 1;
    for (const int house : houses.of(cell)) {
      broken_ |= (given[house] & candidates_[cell]) != 0;
      given[house] |= candidates_[cell];
    }
  }
  for (int cell = 0; cell < houses.cells(); ++cell) {
    if (clues[cell] != 0) continue;
    const auto [row, column, box] = houses.of(cell);
    candidates_[cell] = all;
    keep(cell, ~(given[row] | given[column] | given[box]));
  }
}

void Board::keep(int cell, Digits digits) {
  digits &= candidates_[cell];
  if (digits == candidates_[cell]) return;
  candidates_[cell] = digits;
  broken_ |= digits == 0;
  if (without_lowest(digits) == 0) new_singles_.push_back(cell);
  for (int kind = 0; kind < 3; ++kind) {
    changed_houses_[kind] |= 1U << (houses_->of(cell)[kind] - kind * houses_->size());
  }
}

bool Board::settle() {
  while (!broken_) {
    if (!new_singles_.empty()) {
      const int cell = new_singles_.back();
      new_singles_.pop_back();
      clear_from_peers(cell);
      continue;
    }
    int kind = 2;
    while (kind >= 0 && changed_houses_[kind] == 0) --kind;
    if (kind < 0) return true;
    const int house = kind * houses_->size() + std::countr_zero(changed_houses_[kind]);
    changed_houses_[kind] = without_lowest(changed_houses_[kind]);
    find_hidden_singles(house);
  }
  return false;
}

int Board::tightest_cell() const {
  int best = -1;
  int fewest = 32;
  for (int cell = 0; cell < houses_->cells() && fewest > 2; ++cell) {
    if (without_lowest(candidates_[cell]) == 0) continue;
    const int count = std::popcount(candidates_[cell]);
    if (count >= fewest) continue;
    best = cell;
    fewest = count;
  }
  return best;
}

std::vector<std::uint8_t> Board::digits() const {
  std::vector<std::uint8_t> digits(candidates_.size());
  for (int cell = 0; cell < houses_->cells(); ++cell)
    digits[cell] = std::bit_width(candidates_[cell]);
  return digits;
}

void Board::clear_from_peers(int cell) {
  const Digits digit = candidates_[cell];
  for (const int house : houses_->of(cell)) {
    for (const int peer : houses_->members(house)) {
      if ((candidates_[peer] & digit) != 0 && peer != cell) keep(peer, ~digit);
    }
  }
}

void Board::find_hidden_singles(int house) {
  Digits once = 0;
  Digits twice = 0;
  Digits placed = 0;
  for (const int cell : houses_->members(house)) {
    const Digits digits = candidates_[cell];
    twice |= once & digits;
    once |= digits;
    placed |= without_lowest(digits) == 0 ? digits : 0;
  }
  broken_ |= once != (Digits{1} << houses_->size()) - 1;
  const Digits hidden = once & ~twice & ~placed;
  if (hidden == 0) return;
  for (const int cell : houses_->members(house)) {
    const Digits digits = candidates_[cell] & hidden;
    if (digits != 0) keep(cell, without_lowest(digits) == 0 ? digits : 0);
  }
}

}  // namespace tessera::sudoku::solver
