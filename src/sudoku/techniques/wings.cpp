// A pivot that is X or Y sees two pincers, one X or Z and the other Y or Z: one pincer is Z.
// In an XYZ-wing the pivot may also be Z itself.

#include <fmt/core.h>

#include "sudoku/techniques/patterns.hpp"
#include "sudoku/techniques/wording.hpp"

namespace tessera::sudoku::techniques {
namespace {

std::optional<Move> wing_of(const Board& board, int pivot, int left, int right) {
  const Mask shared = board.digits(left) & board.digits(right);
  const Mask all = board.digits(left) | board.digits(right);
  if (!exactly_one(shared) || (board.digits(pivot) | shared) != all) return std::nullopt;

  const int digit = first(shared);
  const bool xyz = board.allows({pivot, digit});
  const std::array cells = {left, right, pivot};
  std::vector<Mark> removed = marks_seeing(board, std::span(cells).first(xyz ? 3 : 2), digit);
  if (removed.empty()) return std::nullopt;
  const int to_left = first(board.digits(left) & ~shared);
  const int to_right = first(board.digits(right) & ~shared);
  return removing(
      xyz ? "XYZ-wing" : "XY-wing", xyz ? 44 : 42, std::move(removed), [=](const Houses& houses) {
        return Grounds{
            fmt::format(
                "Either {0} is {1}{2}, which puts {4} in {3}, or it is {5}, which puts {4} in {6}",
                cell_name(houses, pivot), xyz ? digit_name(digit) + ", or it is " : "",
                digit_name(to_left), cell_name(houses, left), digit_name(digit),
                digit_name(to_right), cell_name(houses, right)),
            {pivot, left, right}};
      });
}

std::optional<Move> wing(const Board& board, int pivot_digits) {
  const std::vector<int> pairs = board.bivalue_cells();
  std::vector<int> pincers;
  for (int pivot = 0; pivot < board.houses().cell_count(); ++pivot) {
    if (size_of(board.digits(pivot)) != pivot_digits) continue;
    pincers.clear();
    for (const int cell : pairs) {
      if (size_of(board.digits(cell) & board.digits(pivot)) != pivot_digits - 1 ||
          !board.houses().sees(pivot, cell)) {
        continue;
      }
      for (const int other : pincers) {
        if (auto move = wing_of(board, pivot, other, cell)) return move;
      }
      pincers.push_back(cell);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Move> xy_wing(const Board& board) {
  return wing(board, 2);
}

std::optional<Move> xyz_wing(const Board& board) {
  return wing(board, 3);
}

}  // namespace tessera::sudoku::techniques
