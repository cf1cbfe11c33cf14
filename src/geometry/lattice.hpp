#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "geometry/shape.hpp"

namespace tessera::geometry {

/// A place in space: x grows with the columns, y with the rows and z with the layers. The edge of
/// a square, hexagon or triangle is 1, and so are a prism's height and a ball's diameter.
struct Point {
  double x = 0;
  double y = 0;
  double z = 0;
};

/// A side of a cell's polygon, or a face of its solid.
struct Face {
  /// A side's two ends, or a face's corners in the order whose cross product points outwards.
  std::vector<Point> corners;
  Cell across;  ///< The neighbour that shares it.
};

/// All that differs from one grid to another. Each file of `lattices/` fills in the data members
/// for one grid and says what its coordinates mean; the member functions follow from those.
struct Lattice {
  GridKind kind = GridKind::square;
  std::string_view name;    ///< As in a puzzle file.
  std::string_view plural;  ///< Of its cells, for messages.
  bool has_layers = true;   ///< If so, a board in one layer is flat, and else none is.

  /// Whether there is a cell at these coordinates.
  bool (*has)(Cell) = [](Cell) { return true; };
  /// Where the allowed translations take these coordinates, nearest the origin and not negative.
  Cell (*home)(Cell) = [](Cell) { return Cell{}; };
  /// The cells that share a face with a cell, or the balls that touch a ball.
  std::vector<Cell> (*neighbours)(Cell) = nullptr;
  /// A prism's lower polygon, turning from x towards y, and then its upper one. A tetrahedron's
  /// four corners. A ball's centre.
  std::vector<Point> (*corners)(Cell) = nullptr;

  /// The rotations and reflections of one layer or of space, the identity first.
  std::vector<Motion> (*all_motions)(bool solid) = geometry::all_motions;
  /// A cell's centre in the whole coordinates that motions act on, and the way back.
  Cell (*to_axes)(Cell) = [](Cell cell) { return cell; };
  std::optional<Cell> (*from_axes)(Cell) = [](Cell at) { return std::optional(at); };

  /// The steps in which pieces are taken apart, one of each opposite pair; empty if they are not.
  std::span<const Cell> slides = {};

  /// Whether a board or piece of these cells turns in space.
  [[nodiscard]] bool is_solid(std::span<const Cell> cells) const;

  /// Whether an allowed translation takes one to the other.
  [[nodiscard]] bool alike(Cell a, Cell b) const { return home(a) == home(b); }

  /// The allowed translation that takes the corner of `cells` home.
  [[nodiscard]] Cell way_home(std::span<const Cell> cells) const;

  /// `cells` slid home and sorted: the same for all their translations, and for nothing else.
  [[nodiscard]] std::vector<Cell> normalised(std::vector<Cell> cells) const;

  /// The motions that `turn` allows a piece on a flat or a solid board, the identity first.
  [[nodiscard]] std::vector<Motion> motions(Turn turn, bool solid) const;

  /// `cells` moved and slid home, each in its place in the list. Empty if they miss the lattice.
  [[nodiscard]] std::vector<Cell> moved(std::span<const Cell> cells, const Motion& motion) const;

  /// The different normalised shapes that `cells` take under `turn`, their own first.
  [[nodiscard]] std::vector<Shape> orientations(std::span<const Cell> cells, Turn turn,
                                                bool solid) const;

  /// `cells` split into groups that hang together, all in reading order.
  [[nodiscard]] std::vector<std::vector<Cell>> connected_parts(std::span<const Cell> cells) const;

  /// The cells that `cell` enters in one of `slides` or its opposite, the one that it ends on last.
  [[nodiscard]] std::vector<Cell> swept(Cell cell, Cell step) const;

  [[nodiscard]] Point centre(Cell cell) const;

  /// The sides of a square, hexagon or triangle, each starting where the last ends. Others have
  /// none.
  [[nodiscard]] std::vector<Face> sides(Cell cell) const;

  /// One for each neighbour, in their order. A ball has none.
  [[nodiscard]] std::vector<Face> faces(Cell cell) const;
};

/// Throws InputError for a value that names no grid.
const Lattice& lattice_of(GridKind kind);

/// In the order of GridKind.
std::span<const Lattice* const> all_lattices();

/// The six cells of the triangle grid that make up a hexagon. The plane turns by 30 degrees.
std::vector<Cell> triangles_of(Cell hexagon);

}  // namespace tessera::geometry
