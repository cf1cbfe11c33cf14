// When N rows hold a digit only within N columns, they use it up for those columns; and the same
// with rows and columns exchanged.

#include <fmt/core.h>

#include "sudoku/techniques/patterns.hpp"
#include "sudoku/techniques/subsets.hpp"
#include "sudoku/techniques/wording.hpp"

namespace tessera::sudoku::techniques {
namespace {

std::optional<Move> fish_of(const Board& board, int size, int digit, Kind base, Kind cover) {
  constexpr std::array names = {"X-wing", "swordfish", "jellyfish"};
  constexpr std::array ratings = {32, 38, 52};
  std::array<Mask, max_size> lines{};
  int open_lines = 0;
  for (int line = 0; line < board.size(); ++line) {
    lines[line] = board.spots(board.houses().house(base, line), digit);
    open_lines += lines[line] != 0 ? 1 : 0;
  }
  // With fewer lines, the rest of them are a smaller fish the other way round.
  if (open_lines < 2 * size) return std::nullopt;

  std::optional<Move> move;
  find_subset(std::span(lines).first(board.size()), {size, size}, [&](Mask bases, Mask covers) {
    std::vector<Mark> removed;
    for (const int line : Members(covers)) {
      add_marks(removed, marks_in(board, board.houses().house(cover, line), ~bases, only(digit)));
    }
    if (removed.empty()) return false;
    move =
        removing(names[size - 2], ratings[size - 2], std::move(removed), [=](const Houses& houses) {
          Grounds grounds{fmt::format("{} have room for {} only in {}", house_names(base, bases),
                                      digit_name(digit), house_names(cover, covers)),
                          {}};
          for (const int line : Members(bases)) {
            grounds.cells =
                joined(grounds.cells, houses.cells(houses.house(base, line), lines[line]));
          }
          return grounds;
        });
    return true;
  });
  return move;
}

}  // namespace

std::optional<Move> fish(const Board& board, int size) {
  for (int digit = 0; digit < board.size(); ++digit) {
    if (auto move = fish_of(board, size, digit, rows, columns)) return move;
    if (auto move = fish_of(board, size, digit, columns, rows)) return move;
  }
  return std::nullopt;
}

}  // namespace tessera::sudoku::techniques
