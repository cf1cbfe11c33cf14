#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "tessera/puzzle.hpp"

namespace tessera::pack {

using CellIndex = std::uint16_t;
using Row = std::uint32_t;  ///< The number of a placement in a Cover.

/// How many copies of a kind a solution uses.
struct Supply {
  int min = 0;
  int max = 0;
  int size = 0;  ///< The area of one copy.

  friend bool operator==(const Supply&, const Supply&) = default;
};

/// What the searches solve: choose rows that cover each required cell once and any other cell at
/// most once, within each kind's supply. An empty cell of a puzzle is a row of its own.
class Cover {
 public:
  int cells = 0;
  int required_cells = 0;  ///< These come first, and every row has one.
  int area = 0;            ///< Exceeds `cells` where a cell stands for several of the board.
  std::vector<Supply> kinds;
  /// Cells that share a side, the lower first; empty where that is not known.
  std::vector<std::pair<CellIndex, CellIndex>> neighbours;
  std::vector<Cell> positions;             ///< Of the cells; empty where that is not known.
  std::shared_ptr<const Cover> condensed;  ///< If set, by `condense`, a tree searches this instead.

  /// `row_cells` ascend. The row uses up `copies` of its kind.
  void add_row(int kind, std::span<const CellIndex> row_cells, int copies = 1);
  void reserve(std::size_t row_count, std::size_t cell_count);

  [[nodiscard]] Row rows() const { return static_cast<Row>(kind_.size()); }
  [[nodiscard]] int kind_of(Row row) const { return kind_[row]; }
  [[nodiscard]] int copies_of(Row row) const { return copies_[row]; }
  [[nodiscard]] std::span<const CellIndex> cells_of(Row row) const {
    return {cells_.data() + starts_[row], starts_[row + 1] - starts_[row]};
  }

  /// Whether a solution could hold too many of this kind if nobody counted.
  [[nodiscard]] bool can_run_out(int kind) const;

  /// The area that is left once each kind has its least number of copies.
  [[nodiscard]] std::int64_t slack() const;

  /// No solution has more rows.
  [[nodiscard]] int max_depth() const;

  /// Narrows each supply to what the area allows. Returns false if no choice of copies has the
  /// area; the supplies then mean nothing.
  bool narrow_supplies();

 private:
  std::vector<std::uint32_t> starts_ = {0};
  std::vector<CellIndex> cells_;
  std::vector<std::uint16_t> kind_;
  std::vector<std::uint8_t> copies_;
};

/// An exact cover problem as a Cover.
struct OptionCover {
  Cover cover;
  std::vector<int> option_of_row;
};

/// Leaves out options with no primary item, as Knuth's programs do. Throws InputError.
OptionCover cover_of(const ExactCover& problem);

}  // namespace tessera::pack
