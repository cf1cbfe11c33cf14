#pragma once

#include <map>
#include <span>
#include <vector>

#include "geometry/lattice.hpp"
#include "render/shapes/polygon.hpp"

namespace tessera::render {

/// The shape of a cell, measured from its centre.
struct CellShape {
  struct Face {
    Polygon corners;
    Vec normal;  ///< Outwards.
  };

  std::vector<Vec> corners;  ///< A ball has its centre alone.
  std::vector<Cell> steps;   ///< To its neighbours.
  std::vector<Face> faces;   ///< One for each step. A ball has none.
  /// Seen from above. Those of one layer meet side to side; a ball has the square round it.
  Polygon plan;
  double room = 0;  ///< The width of the circle about the middle of `plan` that fits in it.
  Vec centre;       ///< Of such a cell at home.
};

/// A face on the outside of some cells.
struct OuterFace {
  Cell cell;
  Cell across;
  Polygon corners;
  Vec normal;
  std::vector<bool> bends;  ///< For the side from each corner: no face goes on in the same plane.
};

/// A lattice's cells in space. Each shape is worked out once.
class Tiling {
 public:
  explicit Tiling(GridKind grid);

  [[nodiscard]] const geometry::Lattice& lattice() const { return *lattice_; }
  [[nodiscard]] bool has_balls() const { return lattice_->kind == GridKind::sphere; }
  [[nodiscard]] bool has_prisms() const { return lattice_->has_layers && !has_balls(); }

  /// Throws InputError where the lattice has no cell.
  [[nodiscard]] const CellShape& shape(Cell cell) const;

  /// How far a translation goes.
  [[nodiscard]] Vec shift(Cell step) const;

  [[nodiscard]] Vec centre(Cell cell) const;

  /// At z = 0.
  [[nodiscard]] Polygon plan(Cell cell) const;

  /// Round the plans of cells of one layer, and round their holes.
  [[nodiscard]] std::vector<Polygon> outlines(std::span<const Cell> cells,
                                              Corners corners = Corners::apart) const;

  /// The cell whose centre is nearest to the centre of gravity.
  [[nodiscard]] Cell middle_of(std::span<const Cell> cells) const;

  [[nodiscard]] std::vector<OuterFace> surface(std::span<const Cell> cells) const;

  /// The piece turned to lie in as few layers as it can; as it is drawn, if that is as good.
  [[nodiscard]] std::vector<Cell> flattest(const Piece& piece) const;

  /// Each pair of neighbours once, as indices.
  [[nodiscard]] std::vector<Link> joints(std::span<const Cell> cells) const;

 private:
  const geometry::Lattice* lattice_;
  std::array<Vec, 3> axes_;
  mutable std::map<Cell, CellShape> shapes_;
};

/// Throws InputError if a cell comes twice or lies too far out to be placed exactly.
void check_shape(std::span<const Cell> cells);

/// Cells by their layers.
std::map<int, std::vector<Cell>> layers_of(std::span<const Cell> cells);

}  // namespace tessera::render
