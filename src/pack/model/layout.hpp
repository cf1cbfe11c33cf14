#pragma once

#include <span>
#include <vector>

#include "geometry/region.hpp"
#include "pack/model/cover.hpp"
#include "tessera/puzzle.hpp"

namespace tessera::pack {

/// A puzzle with every placement worked out.
struct Layout {
  /// The cells to fill: the board without left cells and pins, numbered along its short sides
  /// first.
  geometry::Region open;
  std::vector<BoardCell> board;  ///< Without left cells.
  bool solid = false;
  std::vector<Placement> pinned;

  /// Kinds are the puzzle's pieces and then the hole. Rows are sorted by kind, then by cells.
  Cover cover;
  std::vector<Row> first_row;     ///< Of each kind, and then the end.
  std::vector<Supply> as_stated;  ///< The supplies after pins, before the area narrowed them.
  bool areas_agree = false;  ///< If not, there is no solution, and `cover` must not be searched.

  [[nodiscard]] Row rows_of_kind(int kind) const { return first_row[kind + 1] - first_row[kind]; }
  [[nodiscard]] int hole_kind() const { return static_cast<int>(cover.kinds.size()) - 1; }
};

/// Throws InputError for a puzzle that is malformed or past a limit.
Layout lay_out(const Puzzle& puzzle);

/// The packing that these rows make with the pins.
Solution solution_of(const Layout& layout, std::span<const Row> rows);

}  // namespace tessera::pack
