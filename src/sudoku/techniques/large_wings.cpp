// N - 1 cells of a house with N digits between them (the body) can do without only one digit.
// A cell that is X or Z (the tip) sees every X of the body: so the tip is Z, or the body holds Z.
// If the tip also sees every Z, the wing holds each of its N digits exactly once.

#include <cstdlib>

#include <fmt/core.h>

#include "sudoku/techniques/patterns.hpp"
#include "sudoku/techniques/subsets.hpp"
#include "sudoku/techniques/wording.hpp"

namespace tessera::sudoku::techniques {
namespace {

constexpr std::array wing_names = {"WXYZ-wing", "VWXYZ-wing", "UVWXYZ-wing", "TUVWXYZ-wing"};

struct Wing {
  int house;
  Mask body;
  Mask digits;
  int tip;
};

/// The scale takes the two smaller wings to be hardest to see when their fullest cell has 3 marks.
int rating_of(const Board& board, const Wing& wing) {
  int fullest = 0;
  for (const int spot : Members(wing.body)) {
    fullest = std::max(fullest, size_of(board.digits(board.houses().cell(wing.house, spot))));
  }
  const std::array ratings = {56 - std::abs(fullest - 3), 64 - std::abs(fullest - 3), 66, 75};
  return ratings[size_of(wing.digits) - 4];
}

/// Whether `cell` lies outside the body and sees each of its marks of `digit`.
bool sees_body(const Board& board, const Wing& wing, int cell, int digit) {
  const Houses& houses = board.houses();
  return within(board.spots(wing.house, digit) & wing.body, houses.seen_from(cell, wing.house)) &&
         (houses.spot_in(cell, wing.house) & wing.body) == 0;
}

std::vector<Mark> marks_ruled_out(const Board& board, const Wing& wing, Mask held) {
  std::vector<Mark> removed;
  for (const int digit : Members(held)) {
    const int holder =
        board.allows({wing.tip, digit})
            ? wing.tip
            : board.houses().cell(wing.house, first(board.spots(wing.house, digit) & wing.body));
    board.for_each_rival(holder, digit, [&](int rival) {
      if (sees_body(board, wing, rival, digit)) removed.push_back({rival, digit});
    });
  }
  return removed;
}

std::string describe(const Houses& houses, const Wing& wing, Mask tip_digits, Mask linked) {
  const std::string body = fmt::format(
      "In {}, {} hold all but one of {}", house_name(houses, wing.house),
      cell_names(houses, houses.cells(wing.house, wing.body)), digit_names(wing.digits));
  const std::string tip = cell_name(houses, wing.tip);
  if (several(linked)) {
    return fmt::format("{}, and {} takes {} from them: these cells hold each digit once", body, tip,
                       digit_names(linked, "or"));
  }
  return fmt::format("{0}; either {1} is {2}, or it is {3} and they must hold {2}", body, tip,
                     digit_names(tip_digits & ~linked), digit_names(linked));
}

void try_wing(const Board& board, const Wing& wing, std::optional<Move>& best) {
  const Mask tip_digits = board.digits(wing.tip);
  const Mask unseen = wing.body & ~board.houses().seen_from(wing.tip, wing.house);
  Mask linked = 0;
  for (const int digit : Members(tip_digits)) {
    linked |= (board.spots(wing.house, digit) & unseen) == 0 ? only(digit) : 0;
  }
  // A tip in the body's own house would make a naked subset.
  if (linked == 0 || board.houses().spot_in(wing.tip, wing.house) != 0) return;
  std::vector<Mark> removed =
      marks_ruled_out(board, wing, several(linked) ? wing.digits : tip_digits & ~linked);
  if (removed.empty()) return;
  keep_better(best, removing(wing_names[size_of(wing.digits) - 4], rating_of(board, wing),
                             std::move(removed), [=](const Houses& houses) {
                               return Grounds{
                                   describe(houses, wing, tip_digits, linked),
                                   joined(houses.cells(wing.house, wing.body), {wing.tip})};
                             }));
}

}  // namespace

std::optional<Move> large_wing(const Board& board, int size) {
  const std::vector<int> tips = board.bivalue_cells();
  std::optional<Move> best;
  for (int house = 0; house < board.houses().count(); ++house) {
    if (size_of(board.empty_spots(house)) < size) continue;
    const auto cells = board.digits_by_spot(house);
    find_subset(std::span(cells).first(board.size()), {size - 1, size},
                [&](Mask body, Mask digits) {
                  for (const int tip : tips) {
                    if (within(board.digits(tip), digits))
                      try_wing(board, {house, body, digits, tip}, best);
                  }
                  return false;
                });
  }
  return best;
}

}  // namespace tessera::sudoku::techniques
