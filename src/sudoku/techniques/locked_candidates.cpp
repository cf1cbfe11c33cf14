// When all the spots of a digit in one house also lie in a second, the rest of the second house
// cannot hold the digit. It is called pointing from a box, and claiming from a line.

#include <fmt/core.h>

#include "sudoku/techniques/patterns.hpp"
#include "sudoku/techniques/wording.hpp"

namespace tessera::sudoku::techniques {
namespace {

struct Lock {
  int digit;
  int base;
  int cover;
  Mask spots;   ///< In the base.
  Mask losers;  ///< The digit's spots in the cover, outside the base.
};

/// The first move that `use(lock)` makes of a lock. Boxes come first, as pointing is easier.
template <class Use>
std::optional<Move> first_lock(const Board& board, Use use) {
  const Houses& houses = board.houses();
  for (int base = 0; base < houses.count(); ++base) {
    for (int digit = 0; digit < board.size(); ++digit) {
      const Mask spots = board.spots(base, digit);
      if (!several(spots)) continue;
      for (const int cover : houses.houses_of(houses.cell(base, first(spots)))) {
        if (!within(spots, houses.overlap(base, cover))) continue;
        const Mask losers = board.spots(cover, digit) & ~houses.overlap(cover, base);
        if (losers == 0) continue;
        if (auto move = use(Lock{digit, base, cover, spots, losers})) return move;
      }
    }
  }
  return std::nullopt;
}

Grounds describe(const Houses& houses, const Lock& lock) {
  return {fmt::format("{} has room for {} only in {}", house_name(houses, lock.base),
                      digit_name(lock.digit), house_name(houses, lock.cover)),
          houses.cells(lock.base, lock.spots)};
}

Grounds describe_single(const Houses& houses, const Lock& lock, int house, Mask left) {
  const Grounds locked = describe(houses, lock);
  const Mask digit = only(lock.digit);
  return {fmt::format("{}, which leaves one cell for it in {}", locked.clause,
                      house_name(houses, house)),
          joined(locked.cells, houses.cells(house, every_spot)),
          joined(every_mark(houses, lock.base, ~lock.spots, digit),
                 every_mark(houses, house, ~left, digit))};
}

std::optional<Move> single_after(const Board& board, const Lock& lock) {
  const Houses& houses = board.houses();
  const Kind kind = houses.kind(lock.base);
  if (kind == extras) return std::nullopt;
  for (const int loser : Members(lock.losers)) {
    const int house = houses.house_of(houses.cell(lock.cover, loser), kind);
    const Mask left = board.spots(house, lock.digit) & ~houses.overlap(house, lock.cover);
    if (!exactly_one(left)) continue;
    return placing(kind == boxes ? "direct pointing" : "direct claiming", kind == boxes ? 17 : 19,
                   {houses.cell(house, first(left)), lock.digit},
                   [=](const Houses& names) { return describe_single(names, lock, house, left); });
  }
  return std::nullopt;
}

}  // namespace

std::optional<Move> direct_locked_candidates(const Board& board) {
  return first_lock(board, [&](const Lock& lock) { return single_after(board, lock); });
}

std::optional<Move> locked_candidates(const Board& board) {
  return first_lock(board, [&](const Lock& lock) -> std::optional<Move> {
    const bool pointing = board.houses().kind(lock.base) == boxes;
    return removing(pointing ? "pointing" : "claiming", pointing ? 26 : 28,
                    marks_in(board, lock.cover, lock.losers, only(lock.digit)),
                    [=](const Houses& houses) { return describe(houses, lock); });
  });
}

}  // namespace tessera::sudoku::techniques
