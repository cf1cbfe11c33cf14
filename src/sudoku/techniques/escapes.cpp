#include "sudoku/techniques/escapes.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "sudoku/techniques/subsets.hpp"
#include "sudoku/techniques/wording.hpp"

namespace tessera::sudoku::techniques {
namespace {

/// A house that holds every escape.
struct Shared {
  int house;
  Mask spots;
};

std::vector<Shared> shared_houses(const Houses& houses, const std::vector<Escape>& escapes) {
  std::vector<Shared> shared;
  for (const Kind kind : all_kinds) {
    const int house = houses.house_of(escapes[0].cell, kind);
    Mask spots = 0;
    for (const Escape& escape : escapes) spots |= houses.spot_in(escape.cell, house);
    if (size_of(spots) == std::ssize(escapes)) shared.push_back({house, spots});
  }
  return shared;
}

/// All escapes are by one digit, so no cell that sees them all can hold it.
std::vector<Mark> common_digit(const Board& board, const std::vector<Escape>& escapes, int digit) {
  std::vector<int> cells(escapes.size());
  std::transform(escapes.begin(), escapes.end(), cells.begin(),
                 [](const Escape& escape) { return escape.cell; });
  return marks_seeing(board, cells, digit);
}

/// One of two cells escapes and the other must hold a certain digit: neither has room for more.
std::optional<Consequence> locked_digit(const Board& board, const std::vector<Escape>& escapes,
                                        Shared shared, Mask extra) {
  for (const int digit : Members(board.digits(escapes[0].cell) & ~extra)) {
    if (board.spots(shared.house, digit) != shared.spots) continue;
    std::vector<Mark> removed;
    for (const auto& [cell, digits] : escapes) {
      add_marks(removed, marks_of(cell, board.digits(cell) & ~digits & ~only(digit)));
    }
    return Consequence{4, 0, std::move(removed), [=](const Houses& houses) {
                         return Grounds{
                             fmt::format("the other of the two is the {} of {}", digit_name(digit),
                                         house_name(houses, shared.house)),
                             {}};
                       }};
  }
  return std::nullopt;
}

/// The escapes count as one cell, which makes a naked subset with others of their house.
std::optional<Consequence> naked_with(const Board& board, Shared shared, Mask extra, int size) {
  std::optional<Consequence> found;
  const auto cells = board.digits_by_spot(shared.house);
  find_subset(std::span(cells).first(board.size()), {size - 1, size, extra, shared.spots},
              [&](Mask spots, Mask digits) {
                auto removed = marks_in(board, shared.house, ~(spots | shared.spots), digits);
                if (removed.empty()) return false;
                found = {
                    3, size, std::move(removed), [=](const Houses& houses) {
                      const std::vector<int> subset = houses.cells(shared.house, spots);
                      return Grounds{
                          fmt::format("with {}, that uses up {} in {}", cell_names(houses, subset),
                                      digit_names(digits), house_name(houses, shared.house)),
                          subset};
                    }};
                return true;
              });
  return found;
}

}  // namespace

std::optional<Consequence> follow_escapes(const Board& board, const std::vector<Escape>& escapes) {
  Mask extra = 0;
  for (const Escape& escape : escapes) extra |= escape.digits;
  if (escapes.size() == 1) {
    const int cell = escapes[0].cell;
    return Consequence{1, 0, marks_of(cell, board.digits(cell) & ~extra), nullptr};
  }
  if (exactly_one(extra)) {
    std::vector<Mark> removed = common_digit(board, escapes, first(extra));
    if (!removed.empty()) return Consequence{2, 0, std::move(removed), nullptr};
  }
  const std::vector<Shared> homes = shared_houses(board.houses(), escapes);
  for (const Shared shared : homes) {
    if (escapes.size() != 2) break;
    if (auto found = locked_digit(board, escapes, shared, extra)) return found;
  }
  for (int size = size_of(extra); several(extra) && size <= largest_escape_subset; ++size) {
    for (const Shared shared : homes) {
      if (auto found = naked_with(board, shared, extra, size)) return found;
    }
  }
  return std::nullopt;
}

Grounds describe_escapes(const Houses& houses, const std::vector<Escape>& escapes,
                         const Reason& further) {
  std::string text;
  std::vector<int> cells;
  for (const auto& [cell, digits] : escapes) {
    text += fmt::format("{}{} is {}", text.empty() ? "" : ", or ", cell_name(houses, cell),
                        digit_names(digits, "or"));
    cells.push_back(cell);
  }
  if (!further) return {text, cells};
  const Grounds more = further(houses);
  return {text + "; " + more.clause, joined(cells, more.cells)};
}

}  // namespace tessera::sudoku::techniques
