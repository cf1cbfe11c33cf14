#include "sudoku/techniques/move.hpp"

#include <algorithm>
#include <utility>

namespace tessera::sudoku::techniques {

Move placing(std::string_view technique, int rating, Mark placed, Reason reason) {
  return {technique, rating, placed, {}, std::move(reason)};
}

Move removing(std::string_view technique, int rating, std::vector<Mark> removed, Reason reason) {
  return {technique, rating, std::nullopt, std::move(removed), std::move(reason)};
}

void keep_better(std::optional<Move>& best, Move move) {
  if (!best || move.rating < best->rating ||
      (move.rating == best->rating && move.removed.size() > best->removed.size())) {
    best = std::move(move);
  }
}

bool trim(Move& move, const Board& board) {
  if (move.placed) return board.allows(*move.placed);
  std::erase_if(move.removed, [&](Mark mark) { return !board.allows(mark); });
  return !move.removed.empty();
}

void play(const Move& move, Board& board) {
  if (move.placed) board.place(*move.placed);
  for (const Mark mark : move.removed) board.remove(mark);
}

std::vector<Mark> marks_of(int cell, Mask digits) {
  std::vector<Mark> marks;
  for (const int digit : Members(digits)) marks.push_back({cell, digit});
  return marks;
}

std::vector<Mark> every_mark(const Houses& houses, int house, Mask spots, Mask digits) {
  std::vector<Mark> marks;
  for (const int cell : houses.cells(house, spots)) add_marks(marks, marks_of(cell, digits));
  return marks;
}

std::vector<Mark> marks_in(const Board& board, int house, Mask spots, Mask digits) {
  std::vector<Mark> marks;
  for (const int digit : Members(digits)) {
    for (const int spot : Members(board.spots(house, digit) & spots)) {
      marks.push_back({board.houses().cell(house, spot), digit});
    }
  }
  return marks;
}

std::vector<Mark> marks_seeing(const Board& board, std::span<const int> cells, int digit) {
  std::vector<Mark> marks;
  board.for_each_rival(cells.front(), digit, [&](int rival) {
    const auto is_seen = [&](int cell) { return board.houses().sees(rival, cell); };
    if (std::all_of(cells.begin() + 1, cells.end(), is_seen)) marks.push_back({rival, digit});
  });
  return marks;
}

void add_marks(std::vector<Mark>& marks, const std::vector<Mark>& more) {
  for (const Mark mark : more) {
    if (std::find(marks.begin(), marks.end(), mark) == marks.end()) marks.push_back(mark);
  }
}

}  // namespace tessera::sudoku::techniques
