#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "sudoku/mask.hpp"
#include "tessera/cell.hpp"
#include "tessera/sudoku.hpp"

namespace tessera::sudoku {

/// The kinds of house, in the order in which houses are numbered. A box may have any shape.
enum Kind : std::uint8_t { boxes, rows, columns, extras };

/// The kinds of which each cell has exactly one house.
inline constexpr std::array all_kinds = {boxes, rows, columns};

/// A set of houses by their numbers.
class HouseSet {
 public:
  static constexpr int capacity = 128;

  [[nodiscard]] bool empty() const { return (words_[0] | words_[1]) == 0; }
  [[nodiscard]] bool has(int house) const { return (words_[house / 64] >> house % 64 & 1) != 0; }
  [[nodiscard]] bool meets(const HouseSet& other) const {
    return ((words_[0] & other.words_[0]) | (words_[1] & other.words_[1])) != 0;
  }

  void add(int house) { words_[house / 64] |= std::uint64_t{1} << house % 64; }
  void operator|=(const HouseSet& other) {
    words_[0] |= other.words_[0];
    words_[1] |= other.words_[1];
  }

  int take_first() {
    assert(!empty());
    const int word = words_[0] == 0 ? 1 : 0;
    const int house = 64 * word + std::countr_zero(words_[word]);
    words_[word] &= words_[word] - 1;
    return house;
  }

 private:
  std::array<std::uint64_t, 2> words_{};
};

/// The sets of cells that hold every digit once. Cells are numbered in reading order, and a cell's
/// place within a house is its spot.
class Houses {
 public:
  static constexpr int most_of_a_cell = 8;

  /// Rows, columns and boxes of this shape.
  explicit Houses(Box box);

  /// Rows, columns, boxes given as each cell's box from 0, and any further houses as their cells.
  /// Every house must have `size` cells.
  Houses(int size, std::span<const int> box_of, std::span<const std::vector<int>> extra = {});

  /// Makes these the houses of a variant: each has a name, and each cell lists the cells outside
  /// its box, row and column that it must differ from, in rising order.
  void vary(std::vector<std::string> names, std::vector<std::vector<int>> further_peers) {
    assert(std::ssize(names) == count_ && std::ssize(further_peers) == cell_count());
    names_ = std::move(names);
    further_peers_ = std::move(further_peers);
  }
  [[nodiscard]] bool is_varied() const { return !names_.empty(); }

  // These two need houses that are varied.
  [[nodiscard]] const std::string& name(int house) const { return names_[house]; }
  [[nodiscard]] std::span<const int> further_peers(int cell) const { return further_peers_[cell]; }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] int cell_count() const { return size_ * size_; }
  [[nodiscard]] Mask all_digits() const { return only(size_) - 1; }
  [[nodiscard]] Cell position(int cell) const { return {cell / size_, cell % size_}; }

  [[nodiscard]] int house(Kind kind, int number) const { return kind * size_ + number; }
  [[nodiscard]] Kind kind(int house) const {
    if (house < 2 * size_) return house < size_ ? boxes : rows;
    return house < 3 * size_ ? columns : extras;
  }
  [[nodiscard]] int cell(int house, int spot) const { return cells_[house * size_ + spot]; }
  [[nodiscard]] std::span<const std::int16_t> cells(int house) const {
    return std::span(cells_).subspan(house * size_, size_);
  }
  [[nodiscard]] std::vector<int> cells(int house, Mask spots) const;

  /// The cell's box, row and column, and then its extra houses.
  [[nodiscard]] std::span<const std::int16_t> houses_of(int cell) const {
    return {homes_[cell].house.data(), homes_[cell].count};
  }
  [[nodiscard]] const HouseSet& set_of(int cell) const { return homes_[cell].set; }
  [[nodiscard]] int house_of(int cell, Kind kind) const {
    assert(kind != extras);
    return homes_[cell].house[kind];
  }
  [[nodiscard]] int spot_of(int cell, Kind kind) const { return homes_[cell].spot[kind]; }

  /// The spots of `house` that also lie in `other`.
  [[nodiscard]] Mask overlap(int house, int other) const {
    return overlaps_[house * count_ + other];
  }

  /// The spots of `house` that share a house with `cell`.
  [[nodiscard]] Mask seen_from(int cell, int house) const {
    Mask seen = 0;
    for (const int home : houses_of(cell)) seen |= overlap(house, home);
    return seen;
  }

  /// The spot of `cell` in `house` as a set, which is empty if the cell lies elsewhere.
  [[nodiscard]] Mask spot_in(int cell, int house) const {
    return overlap(house, house_of(cell, rows)) & overlap(house, house_of(cell, columns));
  }

  /// True for two different cells that cannot hold the same digit.
  [[nodiscard]] bool sees(int cell, int other) const {
    if (set_of(cell).meets(set_of(other))) return cell != other;
    return is_varied() && is_further_peer(cell, other);
  }

 private:
  struct Home {
    HouseSet set;
    std::array<std::int16_t, most_of_a_cell> house;
    std::array<std::int16_t, all_kinds.size()> spot;
    std::uint16_t count;
  };

  void seat(int cell, int house, int spot);
  [[nodiscard]] bool is_further_peer(int cell, int other) const;

  int size_;
  int count_;
  std::vector<Home> homes_;
  std::vector<std::int16_t> cells_;
  std::vector<Mask> overlaps_;
  std::vector<std::string> names_;
  std::vector<std::vector<int>> further_peers_;
};

}  // namespace tessera::sudoku
