#pragma once

#include <span>
#include <vector>

#include "sudoku/houses.hpp"
#include "sudoku/mask.hpp"
#include "tessera/sudoku.hpp"

namespace tessera::sudoku::techniques {

/// A pencil mark: a digit, from 0, that a cell may still hold.
struct Mark {
  int cell = 0;
  int digit = 0;

  friend bool operator==(Mark, Mark) = default;
};

/// The pencil marks of a puzzle, by cell and by house. A filled cell has none.
class Board {
 public:
  /// `houses` must outlive the board and its copies. They must not be varied.
  Board(const Houses& houses, const Grid& puzzle);

  /// With these marks for each cell, on any houses.
  Board(const Houses& houses, std::span<const std::uint16_t> marks);

  [[nodiscard]] const Houses& houses() const { return *houses_; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int empty_cells() const { return empty_cells_; }

  [[nodiscard]] Mask digits(int cell) const { return digits_[cell]; }
  [[nodiscard]] bool allows(Mark mark) const { return has(digits(mark.cell), mark.digit); }

  /// Where `digit` may go in `house`.
  [[nodiscard]] Mask spots(int house, int digit) const { return spots_[house * size_ + digit]; }
  [[nodiscard]] std::span<const Mask> spots_by_digit(int house) const {
    return std::span(spots_).subspan(house * size_, size_);
  }

  /// The digits of each cell of `house`; the entries past the grid's size are empty.
  [[nodiscard]] std::array<Mask, max_size> digits_by_spot(int house) const;

  [[nodiscard]] Mask empty_spots(int house) const;

  /// The cells that have exactly two marks.
  [[nodiscard]] std::vector<int> bivalue_cells() const;

  /// The digits that have exactly one spot in `house`.
  [[nodiscard]] Mask lone_digits(int house) const {
    Mask lone = 0;
    Mask repeated = 0;
    for (const int cell : houses_->cells(house)) {
      repeated |= lone & digits(cell);
      lone |= digits(cell);
    }
    return lone & ~repeated;
  }

  /// Calls `visit(other)` once for each cell that sees `cell` and may hold `digit`.
  template <class Visit>
  void for_each_rival(int cell, int digit, Visit visit) const {
    const int box = houses_->house_of(cell, boxes);
    for (const Kind kind : all_kinds) {
      const int house = houses_->house_of(cell, kind);
      const Mask done =
          kind == boxes ? only(houses_->spot_of(cell, boxes)) : houses_->overlap(house, box);
      for (const int spot : Members(spots(house, digit) & ~done)) visit(houses_->cell(house, spot));
    }
    if (!is_varied_) return;
    for (const int peer : houses_->further_peers(cell)) {
      if (allows({peer, digit})) visit(peer);
    }
  }

  void remove(Mark mark) {
    digits_[mark.cell] &= ~only(mark.digit);
    for (const Kind kind : all_kinds) {
      spots_[houses_->house_of(mark.cell, kind) * size_ + mark.digit] &=
          ~only(houses_->spot_of(mark.cell, kind));
    }
    if (is_varied_) remove_from_extras(mark);
  }

  /// Fills an empty cell and removes the marks that this rules out.
  void place(Mark mark);

 private:
  void remove_from_extras(Mark mark);

  const Houses* houses_;
  int size_;
  bool is_varied_ = false;
  int empty_cells_ = 0;
  std::vector<Mask> digits_;
  std::vector<Mask> spots_;
};

}  // namespace tessera::sudoku::techniques
