#pragma once

#include <span>
#include <vector>

#include "geometry/region.hpp"
#include "pack/model/cover.hpp"
#include "tessera/control.hpp"
#include "tessera/puzzle.hpp"

namespace tessera::pack {

/// A puzzle with every placement worked out.
struct Layout {
  /// The cells to fill: the board without left cells and pins, numbered along its short sides
  /// first.
  geometry::Region open;
  std::vector<BoardCell> board;  ///< Without left cells.
  GridKind grid = GridKind::square;
  bool solid = false;
  std::vector<Placement> pinned;

  /// Kinds are the puzzle's pieces and then the hole. Rows are sorted by kind, then by cells.
  /// A coloured piece has a row for each way in which its colours can lie on the same cells.
  Cover cover;
  std::vector<Row> first_row;     ///< Of each kind, and then the end.
  std::vector<Supply> as_stated;  ///< The supplies after pins, before the area narrowed them.
  bool areas_agree = false;  ///< If not, there is no solution, and `cover` must not be searched.

  /// The colours on a row's cells, in their order. Holes have none, and nor has any row if no piece
  /// is coloured.
  std::vector<std::vector<int>> colourings;
  std::vector<std::uint32_t> colouring_of_row;

  [[nodiscard]] const geometry::Lattice& lattice() const { return geometry::lattice_of(grid); }
  [[nodiscard]] Row rows_of_kind(int kind) const { return first_row[kind + 1] - first_row[kind]; }
  [[nodiscard]] int hole_kind() const { return static_cast<int>(cover.kinds.size()) - 1; }
};

/// What a piece's colours do.
enum class Colours {
  tell_apart,     ///< They restrict its placements, and are part of them.
  only_restrict,  ///< A placement is its cells alone, as in split version 1.
};

/// Throws InputError for a puzzle that is malformed or past a limit, and Stopped.
Layout lay_out(const Puzzle& puzzle, const Control& control = {},
               Colours colours = Colours::tell_apart);

bool has_coloured_piece(const Puzzle& puzzle);

/// The packing that these rows make with the pins.
Solution solution_of(const Layout& layout, std::span<const Row> rows);

}  // namespace tessera::pack
