// If every empty cell had two marks and every digit two spots in each house that lacks it, any
// solution would have a twin made of the other marks. So a mark beyond that pattern is true.

#include <algorithm>

#include "sudoku/techniques/escapes.hpp"
#include "sudoku/techniques/patterns.hpp"

namespace tessera::sudoku::techniques {
namespace {

/// The marks of crowded cells whose digit has more than two spots in all three houses.
std::vector<Escape> surplus_marks(const Board& board) {
  std::vector<Escape> escapes;
  for (int cell = 0; cell < board.houses().cell_count(); ++cell) {
    if (size_of(board.digits(cell)) <= 2) continue;
    Mask surplus = 0;
    for (const int digit : Members(board.digits(cell))) {
      const auto is_crowded = [&](Kind kind) {
        return size_of(board.spots(board.houses().house_of(cell, kind), digit)) > 2;
      };
      if (std::all_of(all_kinds.begin(), all_kinds.end(), is_crowded)) surplus |= only(digit);
    }
    if (!exactly_two(board.digits(cell) & ~surplus)) return {};
    escapes.push_back({cell, surplus});
  }
  return escapes;
}

bool is_grave_without(Board board, const std::vector<Escape>& escapes) {
  for (const auto& [cell, digits] : escapes) {
    for (const int digit : Members(digits)) board.remove({cell, digit});
  }
  for (int house = 0; house < board.houses().count(); ++house) {
    for (const Mask spots : board.spots_by_digit(house)) {
      if (spots != 0 && !exactly_two(spots)) return false;
    }
  }
  return std::ssize(board.bivalue_cells()) == board.empty_cells();
}

}  // namespace

std::optional<Move> bivalue_grave(const Board& board) {
  const std::vector<Escape> escapes = surplus_marks(board);
  if (escapes.empty() || !is_grave_without(board, escapes)) return std::nullopt;
  std::optional<Consequence> found = follow_escapes(board, escapes);
  if (!found) return std::nullopt;
  const int rating = found->type == 1 ? 56 : 57 + std::max(found->subset_size - 1, 0);
  return removing("bivalue universal grave", rating, std::move(found->removed),
                  [escapes, further = found->reason](const Houses& houses) {
                    Grounds grounds = describe_escapes(houses, escapes, further);
                    grounds.clause.insert(
                        0,
                        "Every digit would have two places in each row, column and box, and the "
                        "puzzle two solutions, unless ");
                    return grounds;
                  });
}

}  // namespace tessera::sudoku::techniques
