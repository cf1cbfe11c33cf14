#include "sudoku/deduction/small_sum.hpp"

#include <algorithm>
#include <array>

namespace tessera::sudoku::variants::deduction {
namespace {

constexpr Mask raised_by(Mask digits, int amount) {
  if (amount <= -largest_size || amount >= largest_size) return 0;
  return (amount >= 0 ? digits << amount : digits >> -amount) & 0xffff;
}

/// The digits that make `total` with one of `digits`.
constexpr Mask completing(Mask digits, int total) {
  digits = (digits & 0x5555) << 1 | (digits >> 1 & 0x5555);
  digits = (digits & 0x3333) << 2 | (digits >> 2 & 0x3333);
  digits = (digits & 0x0f0f) << 4 | (digits >> 4 & 0x0f0f);
  digits = (digits & 0x00ff) << 8 | digits >> 8;
  return raised_by(digits, total - largest_size - 1);
}

/// Tries each digit in all cells but the last two, which are settled a set at a time.
struct Terms {
  int count;
  int added;
  std::array<Mask, most_terms> later_peers{};
  std::array<Mask, most_terms> kept{};

  [[nodiscard]] int sign(int at) const { return at < added ? 1 : -1; }

  bool keep_last_two(Mask one, Mask other, int left) {
    const int at = count - 2;
    const bool differ = later_peers[at] != 0;
    left *= sign(at);
    if (sign(at) == sign(at + 1)) {
      one &= completing(other, left);
      if (differ && left % 2 == 0) one &= ~raised_by(1, left / 2 - 1);
      other = completing(one, left);
    } else {
      one &= differ && left == 0 ? 0 : raised_by(other, left);
      other = raised_by(one, -left);
    }
    kept[at] |= one;
    kept[at + 1] |= other;
    return one != 0;
  }

  bool keep_from(int at, const std::array<Mask, most_terms>& digits, int left) {
    if (at == count - 2) return keep_last_two(digits[at], digits[at + 1], left);
    Mask possible = 0;
    for (const int digit : Members(digits[at])) {
      std::array<Mask, most_terms> rest = digits;
      for (int other = 1; other < most_terms; ++other) {
        rest[other] &= ~((later_peers[at] >> other & 1) << digit);
      }
      possible |= keep_from(at + 1, rest, left - sign(at) * (digit + 1)) ? only(digit) : 0;
    }
    kept[at] |= possible;
    return possible != 0;
  }
};

}  // namespace

bool keep_terms(const Model& model, std::span<const int> cells, int added, int total,
                std::span<Mask> digits) {
  Terms terms{static_cast<int>(cells.size()), added};
  assert(terms.count <= most_terms);
  if (terms.count == 0) return total == 0;
  if (terms.count == 1) return (digits[0] &= raised_by(1, terms.sign(0) * total - 1)) != 0;
  std::array<Mask, most_terms> start{};
  for (int at = 0; at < terms.count; ++at) {
    start[at] = digits[at];
    for (int other = at + 1; other < terms.count; ++other) {
      terms.later_peers[at] |= model.peers[cells[at]].has(cells[other]) ? only(other) : 0;
    }
  }
  const bool holds = terms.keep_from(0, start, total);
  for (int at = 0; at < terms.count; ++at) digits[at] = terms.kept[at];
  return holds;
}

}  // namespace tessera::sudoku::variants::deduction
