#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/variants/model.hpp"

namespace tessera::sudoku::variants::deduction {

/// A set of digits for each cell, narrow enough to be worked on eight at a time.
using Sheet = std::array<std::uint16_t, most_cells>;

/// A variant part of the way to its solution.
struct Marks {
  Sheet open{};    ///< The pencil marks. A filled cell has none.
  Sheet filled{};  ///< The digit of a filled cell, as a set.
  int filled_count = 0;
  std::array<std::uint8_t, most_cells> order{};  ///< The filled cells, the latest last.
  /// By tie, the total of its cells' marks when it was last applied. Marks only go, so an equal
  /// total shows that it has nothing new to say.
  std::vector<int> applied_at;

  [[nodiscard]] Mask digits(int cell) const { return open[cell] | filled[cell]; }
  [[nodiscard]] bool has_filled(std::span<const int> cells) const {
    return std::all_of(cells.begin(), cells.end(), [&](int cell) { return filled[cell] != 0; });
  }
};

/// For each cell, the others that cannot hold its digit.
class Peers {
 public:
  explicit Peers(const Model& model);

  /// Fills an empty cell with `digit`, a set of one, and removes the marks that this rules out.
  void place(Marks& marks, int cell, Mask digit) const {
    strike(marks, row(cell), digit);
    marks.open[cell] = 0;
    marks.filled[cell] = static_cast<std::uint16_t>(digit);
    marks.order[marks.filled_count++] = static_cast<std::uint8_t>(cell);
  }

  /// Removes `digit` from the cells that see all of `cells` which may hold it, of which there must
  /// be one. Returns whether any mark went.
  bool strike_seeing(Marks& marks, std::span<const int> cells, Mask digit) const;

 private:
  [[nodiscard]] const std::uint16_t* row(int cell) const { return &table_[cell * width_]; }

  void strike(Marks& marks, const std::uint16_t* cells, Mask digit) const {
    const auto bit = static_cast<std::uint16_t>(digit);
    for (std::size_t cell = 0; cell < width_; ++cell) marks.open[cell] &= ~(cells[cell] & bit);
  }

  std::size_t width_;
  std::vector<std::uint16_t> table_;  ///< A row for each cell, with all bits set at its peers.
};

}  // namespace tessera::sudoku::variants::deduction
