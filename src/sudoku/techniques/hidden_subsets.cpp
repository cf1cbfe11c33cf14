// N digits that fit in only N cells of a house leave no room there for any other.

#include <fmt/core.h>

#include "sudoku/techniques/patterns.hpp"
#include "sudoku/techniques/subsets.hpp"
#include "sudoku/techniques/wording.hpp"

namespace tessera::sudoku::techniques {
namespace {

struct Subset {
  int house;
  Mask digits;
  Mask spots;
};

/// The first move that `use(subset)` makes, in houses with more than `fewest` empty cells.
template <class Use>
std::optional<Move> first_subset(const Board& board, int size, int fewest, Use use) {
  std::optional<Move> move;
  for (int house = 0; house < board.houses().count() && !move; ++house) {
    if (size_of(board.empty_spots(house)) <= fewest) continue;
    find_subset(board.spots_by_digit(house), {size, size}, [&](Mask digits, Mask spots) {
      move = use(Subset{house, digits, spots});
      return move.has_value();
    });
  }
  return move;
}

Grounds describe(const Houses& houses, const Subset& subset) {
  const std::vector<int> cells = houses.cells(subset.house, subset.spots);
  return {fmt::format("{} has room for {} only in {}", house_name(houses, subset.house),
                      digit_names(subset.digits), cell_names(houses, cells)),
          cells};
}

Grounds describe_single(const Houses& houses, const Subset& subset, int digit, Mask left) {
  return {fmt::format("{}, which leaves one cell for {}", describe(houses, subset).clause,
                      digit_name(digit)),
          houses.cells(subset.house, subset.spots | left),
          joined(every_mark(houses, subset.house, ~subset.spots, subset.digits),
                 every_mark(houses, subset.house, ~(subset.spots | left), only(digit)))};
}

}  // namespace

std::optional<Move> hidden_subset(const Board& board, int size) {
  static constexpr std::array names = {"hidden pair", "hidden triple", "hidden quad"};
  static constexpr std::array ratings = {34, 40, 54};
  // With fewer empty cells, the rest of them are a naked subset that is no larger.
  return first_subset(board, size, 2 * size, [&](const Subset& subset) -> std::optional<Move> {
    const Mask others = board.houses().all_digits() & ~subset.digits;
    std::vector<Mark> removed = marks_in(board, subset.house, subset.spots, others);
    if (removed.empty()) return std::nullopt;
    return removing(names[size - 2], ratings[size - 2], std::move(removed),
                    [=](const Houses& houses) { return describe(houses, subset); });
  });
}

std::optional<Move> direct_hidden_subset(const Board& board, int size) {
  return first_subset(board, size, size, [&](const Subset& subset) -> std::optional<Move> {
    for (int digit = 0; digit < board.size(); ++digit) {
      const Mask left = board.spots(subset.house, digit) & ~subset.spots;
      if (!exactly_one(left)) continue;
      return placing(
          size == 2 ? "direct hidden pair" : "direct hidden triple", size == 2 ? 20 : 25,
          {board.houses().cell(subset.house, first(left)), digit},
          [=](const Houses& houses) { return describe_single(houses, subset, digit, left); });
    }
    return std::nullopt;
  });
}

}  // namespace tessera::sudoku::techniques
