// N cells of a house that have only N digits between them use those digits up.

#include <fmt/core.h>

#include "sudoku/techniques/patterns.hpp"
#include "sudoku/techniques/subsets.hpp"
#include "sudoku/techniques/wording.hpp"

namespace tessera::sudoku::techniques {

std::optional<Move> naked_subset(const Board& board, int size) {
  constexpr std::array names = {"naked pair", "naked triple", "naked quad"};
  constexpr std::array ratings = {30, 36, 50};
  std::optional<Move> move;
  for (int house = 0; house < board.houses().count() && !move; ++house) {
    // With fewer empty cells, the rest of them are a smaller hidden subset.
    if (size_of(board.empty_spots(house)) < 2 * size) continue;
    const auto cells = board.digits_by_spot(house);
    find_subset(std::span(cells).first(board.size()), {size, size}, [&](Mask spots, Mask digits) {
      std::vector<Mark> removed = marks_in(board, house, ~spots, digits);
      if (removed.empty()) return false;
      move = removing(
          names[size - 2], ratings[size - 2], std::move(removed), [=](const Houses& houses) {
            const std::vector<int> subset = houses.cells(house, spots);
            return Grounds{
                fmt::format("In {}, {} must hold {} between them", house_name(houses, house),
                            cell_names(houses, subset), digit_names(digits)),
                subset};
          });
      return true;
    });
  }
  return move;
}

}  // namespace tessera::sudoku::techniques
