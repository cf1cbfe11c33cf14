#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "pack/model/layout.hpp"
#include "pack/model/symmetry.hpp"
#include "pack/search/tree/tree.hpp"

namespace tessera::design {

/// The placements of some pieces. Holes and the puzzle's own pins are never among them.
using Rows = std::vector<pack::Row>;

/// What makes a start hard to set up with real pieces, the worse first. Flat boards have none.
struct Overhang {
  int floating_pieces = 0;  ///< They rest neither on the board's floor nor on another piece.
  int cells = 0;            ///< How often a piece lies on a cell that none covers.

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 mistakes the 0 that it compares with.
  friend auto operator<=>(const Overhang&, const Overhang&) = default;
};

/// A puzzle laid out once, for the many searches that challenges take. Threads share it.
class Prepared {
 public:
  /// `layout` is that of `puzzle`, and its areas agree. Throws Stopped.
  Prepared(const Puzzle& puzzle, pack::Layout layout, const Control& control);
  Prepared(const Prepared&) = delete;
  Prepared& operator=(const Prepared&) = delete;

  [[nodiscard]] const pack::Layout& layout() const { return layout_; }
  [[nodiscard]] const pack::Tree& tree() const { return tree_; }
  [[nodiscard]] const pack::Group& symmetries() const { return symmetries_; }

  /// The pieces of `solution` that are not pinned.
  [[nodiscard]] Rows rows_of(const Solution& solution) const;

  /// A hash of these pieces and the pins, the same for their rotations and reflections.
  [[nodiscard]] std::uint64_t likeness(std::span<const pack::Row> rows) const;

  [[nodiscard]] Overhang overhang(const Rows& rows) const;

  /// Indices into `rows` in a random order that tends from the top of a solid to its bottom.
  [[nodiscard]] std::vector<int> falling_order(const Rows& rows, Random& random) const;

  /// Indices into `rows` in a random order in which each piece, if it can, touches an earlier one.
  [[nodiscard]] std::vector<int> spreading_order(const Rows& rows, Random& random) const;

 private:
  static constexpr int nobody = -1;

  /// For each cell, an index into `rows`, or `nobody`.
  [[nodiscard]] std::vector<int> owners_in(const Rows& rows) const;

  pack::Layout layout_;
  std::vector<std::pair<pack::CellIndex, pack::CellIndex>> neighbours_;
  pack::Tree tree_;
  pack::Group symmetries_;
  /// Of the board without its pins, since nobody can tell those from the other pieces given.
  geometry::Region bare_cells_;
  pack::Group bare_symmetries_;
};

}  // namespace tessera::design
