// A digit with one spot left in a house, or a cell with one digit left.

#include <fmt/core.h>

#include "sudoku/techniques/patterns.hpp"
#include "sudoku/techniques/wording.hpp"

namespace tessera::sudoku::techniques {
namespace {

Mark lone_mark(const Board& board, int house, int digit) {
  return {board.houses().cell(house, first(board.spots(house, digit))), digit};
}

Move full_house(const Board& board, int house, int digit) {
  return placing("full house", 10, lone_mark(board, house, digit), [=](const Houses& houses) {
    return Grounds{fmt::format("Only one cell of {} is empty", house_name(houses, house)),
                   houses.cells(house, every_spot)};
  });
}

Move single_in(const Board& board, int house, int digit) {
  const int rating = board.houses().kind(house) == boxes ? 12 : 15;
  const Mask others = ~board.spots(house, digit);
  return placing("hidden single", rating, lone_mark(board, house, digit),
                 [=](const Houses& houses) {
                   return Grounds{fmt::format("{} has only one cell left for {}",
                                              house_name(houses, house), digit_name(digit)),
                                  houses.cells(house, every_spot),
                                  every_mark(houses, house, others, only(digit))};
                 });
}

}  // namespace

std::optional<Move> hidden_single(const Board& board) {
  std::optional<int> earliest;
  for (int house = 0; house < board.houses().count(); ++house) {
    const Mask lone = board.lone_digits(house);
    if (lone == 0) continue;
    if (exactly_one(board.empty_spots(house))) return full_house(board, house, first(lone));
    if (!earliest) earliest = house;
  }
  if (!earliest) return std::nullopt;
  return single_in(board, *earliest, first(board.lone_digits(*earliest)));
}

std::optional<Move> naked_single(const Board& board) {
  for (int cell = 0; cell < board.houses().cell_count(); ++cell) {
    if (!exactly_one(board.digits(cell))) continue;
    const int digit = first(board.digits(cell));
    return placing("naked single", 23, {cell, digit}, [=](const Houses& houses) {
      return Grounds{fmt::format("Every other digit is ruled out of {}", cell_name(houses, cell)),
                     {cell},
                     marks_of(cell, houses.all_digits() & ~only(digit))};
    });
  }
  return std::nullopt;
}

void play_hidden_singles(Board& board) {
  const int count = board.houses().count();
  for (int house = 0, idle = 0; idle < count && board.empty_cells() > 0;) {
    const Mask lone = board.lone_digits(house);
    if (lone != 0) {
      board.place(lone_mark(board, house, first(lone)));
      idle = 0;
    } else {
      house = house + 1 == count ? 0 : house + 1;
      ++idle;
    }
  }
}

}  // namespace tessera::sudoku::techniques
