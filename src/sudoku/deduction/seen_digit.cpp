// A cell that sees every spot of a digit in a house cannot hold the digit. Unlike in pointing, it
// may see them by several houses, a cage or a knight's move.

#include <fmt/core.h>

#include "sudoku/deduction/scene.hpp"
#include "sudoku/techniques/wording.hpp"

namespace tessera::sudoku::variants::deduction {

std::optional<Move> seen_digit(const Model& model, const Board& board) {
  const Houses& houses = board.houses();
  std::array<CellSet, largest_size> places;
  for (int cell = 0; cell < houses.cell_count(); ++cell) {
    for (const int digit : Members(board.digits(cell))) places[digit].add(cell);
  }
  for (int house = 0; house < houses.count(); ++house) {
    for (int digit = 0; digit < board.size(); ++digit) {
      const Mask spots = board.spots(house, digit);
      if (!several(spots)) continue;
      CellSet seeing = places[digit];
      for (const int spot : Members(spots)) seeing = seeing & model.peers[houses.cell(house, spot)];
      if (seeing.empty()) continue;
      std::vector<Mark> removed;
      seeing.each([&](int cell) { removed.push_back({cell, digit}); });
      return removing(
          "locked digit", seen_digit_rating, std::move(removed), [=](const Houses& names) {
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
