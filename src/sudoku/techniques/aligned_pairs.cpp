// Two cells cannot hold both digits of a two-digit cell that sees them both, nor one digit twice
// if they see each other. A mark that this leaves without a partner in the other cell is false.

#include <fmt/core.h>

#include "sudoku/techniques/patterns.hpp"
#include "sudoku/techniques/wording.hpp"

namespace tessera::sudoku::techniques {
namespace {

/// The cells that have two marks and lose one of them to `mark`.
void find_witnesses(const Board& board, Mark mark, std::vector<int>& witnesses) {
  witnesses.clear();
  board.for_each_rival(mark.cell, mark.digit, [&](int rival) {
    if (exactly_two(board.digits(rival))) witnesses.push_back(rival);
  });
}

bool empties(const Board& board, Mark mark, const std::vector<int>& witnesses, int partner) {
  Mask lost = board.houses().sees(mark.cell, partner) ? only(mark.digit) : 0;
  for (const int witness : witnesses) {
    if (board.houses().sees(witness, partner)) lost |= board.digits(witness) & ~only(mark.digit);
  }
  return partner != mark.cell && within(board.digits(partner), lost);
}

Move exclusion(const Board& board, Mark mark, std::vector<int> witnesses, int partner) {
  std::erase_if(witnesses, [&](int witness) {
    return !board.houses().sees(witness, partner) ||
           (board.digits(witness) & board.digits(partner) & ~only(mark.digit)) == 0;
  });
  return removing("aligned pair exclusion", 62, {mark}, [=](const Houses& houses) {
    return Grounds{fmt::format("With {} in {}, any digit in {} would leave none for {}",
                               digit_name(mark.digit), cell_name(houses, mark.cell),
                               cell_name(houses, partner), cell_names(houses, witnesses, "or")),
                   joined(witnesses, {mark.cell, partner})};
  });
}

}  // namespace

std::optional<Move> aligned_pair(const Board& board) {
  std::vector<int> witnesses;
  for (int cell = 0; cell < board.houses().cell_count(); ++cell) {
    for (const int digit : Members(board.digits(cell))) {
      const Mark mark{cell, digit};
      find_witnesses(board, mark, witnesses);
      if (witnesses.size() < 2) continue;
      std::optional<int> partner;
      for (const int witness : witnesses) {
        board.for_each_rival(witness, first(board.digits(witness) & ~only(digit)), [&](int rival) {
          if (!partner && empties(board, mark, witnesses, rival)) partner = rival;
        });
      }
      if (partner) return exclusion(board, mark, witnesses, *partner);
    }
  }
  return std::nullopt;
}

}  // namespace tessera::sudoku::techniques
