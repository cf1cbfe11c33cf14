#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/techniques/mask.hpp"
#include "tessera/sudoku.hpp"

namespace tessera::sudoku::techniques {

/// The kinds of house, in the order in which houses are numbered.
enum Kind : std::uint8_t { boxes, rows, columns };
inline constexpr std::array all_kinds = {boxes, rows, columns};

/// Which cells make up each box, row and column. A cell's place within a house is its spot.
class Houses {
 public:
  explicit Houses(Box box);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int count() const { return 3 * size_; }
  [[nodiscard]] int cell_count() const { return size_ * size_; }

  [[nodiscard]] int house(Kind kind, int number) const { return kind * size_ + number; }
  [[nodiscard]] Kind kind(int house) const {
    return house < size_ ? boxes : house < 2 * size_ ? rows : columns;
  }
  [[nodiscard]] int cell(int house, int spot) const { return cells_[house * size_ + spot]; }
  [[nodiscard]] std::span<const std::int16_t> cells(int house) const {
    return std::span(cells_).subspan(house * size_, size_);
  }
  [[nodiscard]] std::vector<int> cells(int house, Mask spots) const;

  [[nodiscard]] int house_of(int cell, Kind kind) const { return homes_[cell].house[kind]; }
  [[nodiscard]] int spot_of(int cell, Kind kind) const { return homes_[cell].spot[kind]; }

  /// The spots of `house` that also lie in `other`.
  [[nodiscard]] Mask overlap(int house, int other) const {
    return overlaps_[house * count() + other];
  }

  /// The spots of `house` that share a house with `cell`.
  [[nodiscard]] Mask seen_from(int cell, int house) const {
    return overlap(house, house_of(cell, boxes)) | overlap(house, house_of(cell, rows)) |
           overlap(house, house_of(cell, columns));
  }

  /// The spot of `cell` in `house` as a set, which is empty if the cell lies elsewhere.
  [[nodiscard]] Mask spot_in(int cell, int house) const {
    return house_of(cell, kind(house)) == house ? only(spot_of(cell, kind(house))) : 0;
  }

  /// True for two different cells that share a house.
  [[nodiscard]] bool sees(int cell, int other) const {
    const auto& ours = homes_[cell].house;
    const auto& theirs = homes_[other].house;
    return cell != other && (ours[0] == theirs[0] || ours[1] == theirs[1] || ours[2] == theirs[2]);
  }

 private:
  struct Home {
    std::array<std::int16_t, 3> house;
    std::array<std::int16_t, 3> spot;
  };

  int size_;
  std::vector<Home> homes_;
  std::vector<std::int16_t> cells_;
  std::vector<Mask> overlaps_;
};

}  // namespace tessera::sudoku::techniques
