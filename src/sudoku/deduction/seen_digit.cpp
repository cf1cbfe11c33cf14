// A cell that sees every spot of a digit in a house cannot hold the digit. Unlike in pointing, it
// may see them by several houses, a cage or a knight's move.

#include <fmt/core.h>

#include "sudoku/deduction/scene.hpp"
#include "sudoku/techniques/wording.hpp"

namespace tessera::sudoku::variants::deduction {

std::optional<Move> seen_digit(const Board& board) {
  const Houses& houses = board.houses();
  for (int house = 0; house < houses.count(); ++house) {
    for (int digit = 0; digit < board.size(); ++digit) {
      const Mask spots = board.spots(house, digit);
      if (!several(spots)) continue;
      std::array<int, largest_size> cells;
      std::size_t count = 0;
      for (const int spot : Members(spots)) cells[count++] = houses.cell(house, spot);
      std::vector<Mark> removed = marks_seeing(board, std::span(cells).first(count), digit);
      if (removed.empty()) continue;
      return removing("locked digit", 29, std::move(removed), [=](const Houses& names) {
        const std::vector<int> holders = names.cells(house, spots);
        return Grounds{
            fmt::format("{} has room for {} only in {}", techniques::house_name(names, house),
                        techniques::digit_name(digit),
                        techniques::cell_names(names, holders, "or")),
            holders};
      });
    }
  }
  return std::nullopt;
}

}  // namespace tessera::sudoku::variants::deduction
