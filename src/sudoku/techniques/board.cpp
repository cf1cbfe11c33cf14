#include "sudoku/techniques/board.hpp"

#include <cassert>

namespace tessera::sudoku::techniques {

Board::Board(const Houses& houses, const Grid& puzzle)
    : houses_(&houses),
      size_(houses.size()),
      digits_(houses.cell_count()),
      spots_(houses.count() * size_) {
  assert(houses.count() == houses.house(extras, 0) && !houses.is_varied());
  std::array<Mask, 3 * max_size> given{};
  for (int cell = 0; cell < houses.cell_count(); ++cell) {
    const Mask clue = digit_of_clue(puzzle.cells[cell]);
    for (const Kind kind : all_kinds) given[houses.house_of(cell, kind)] |= clue;
  }
  for (int cell = 0; cell < houses.cell_count(); ++cell) {
    if (puzzle.cells[cell] != 0) continue;
    ++empty_cells_;
    Mask open = houses.all_digits();
    for (const Kind kind : all_kinds) open &= ~given[houses.house_of(cell, kind)];
    digits_[cell] = open;
    for (const int digit : Members(open)) {
      for (const Kind kind : all_kinds) {
        spots_[houses.house_of(cell, kind) * size_ + digit] |= only(houses.spot_of(cell, kind));
      }
    }
  }
}

Board::Board(const Houses& houses, std::span<const std::uint16_t> marks)
    : houses_(&houses),
      size_(houses.size()),
      is_varied_(houses.is_varied()),
      digits_(marks.begin(), marks.end()),
      spots_(houses.count() * size_) {
  for (const Mask open : digits_) empty_cells_ += open != 0 ? 1 : 0;
  for (int house = 0; house < houses.count(); ++house) {
    for (int spot = 0; spot < size_; ++spot) {
      for (const int digit : Members(digits(houses.cell(house, spot)))) {
        spots_[house * size_ + digit] |= only(spot);
      }
    }
  }
}

void Board::remove_from_extras(Mark mark) {
  for (const int house : houses_->houses_of(mark.cell).subspan(all_kinds.size())) {
    spots_[house * size_ + mark.digit] &= ~houses_->spot_in(mark.cell, house);
  }
}

std::array<Mask, max_size> Board::digits_by_spot(int house) const {
  std::array<Mask, max_size> found{};
  for (int spot = 0; spot < size_; ++spot) found[spot] = digits(houses_->cell(house, spot));
  return found;
}

Mask Board::empty_spots(int house) const {
  Mask empty = 0;
  for (const Mask spots : spots_by_digit(house)) empty |= spots;
  return empty;
}

std::vector<int> Board::bivalue_cells() const {
  std::vector<int> cells;
  cells.reserve(empty_cells_);
  for (int cell = 0; cell < houses_->cell_count(); ++cell) {
    if (exactly_two(digits(cell))) cells.push_back(cell);
  }
  return cells;
}

void Board::place(Mark mark) {
  assert(allows(mark));
  for (const int digit : Members(digits(mark.cell))) remove({mark.cell, digit});
  for (const Kind kind : all_kinds) {
    const int house = houses_->house_of(mark.cell, kind);
    for (const int spot : Members(spots(house, mark.digit))) {
      remove({houses_->cell(house, spot), mark.digit});
    }
  }
  if (is_varied_) {
    for (const int peer : houses_->further_peers(mark.cell)) remove({peer, mark.digit});
  }
  --empty_cells_;
}

}  // namespace tessera::sudoku::techniques
