#pragma once

#include <array>
#include <span>
#include <vector>

#include "render/shapes/tiling.hpp"

namespace tessera::render {

/// A closed solid with flat faces. Each side of a loop is in one other loop, the other way round.
struct Polyhedron {
  /// Outlines and holes in one plane.
  struct Facet {
    Vec normal;  ///< Outwards.
    std::vector<Loop> loops;
  };

  std::vector<Vec> places;
  std::vector<Facet> facets;
};

/// A closed solid of triangles, whose cross products point outwards.
struct Mesh {
  std::vector<Vec> places;
  std::vector<std::array<int, 3>> triangles;
};

/// Cells as one solid, with `clearance` taken off each face. `cell` is how long 1 is along each
/// axis. Cells that share no face do not touch, even if `clearance` is 0.
Polyhedron inset_solid(const Tiling& tiling, std::span<const Cell> cells, Vec cell,
                       double clearance);

/// Each outer edge of cubes or prisms cut away: a square one as far as `width` into both its
/// facets, a sharper one farther and a blunter one less far.
Polyhedron bevelled(const Polyhedron& solid, double width);

Mesh triangulated(const Polyhedron& solid);

/// Balls of `diameter` less twice `clearance`, with a neck wherever two are neighbours.
Mesh joined_balls(const Tiling& tiling, std::span<const Cell> cells, double diameter,
                  double clearance);

/// Stands in for no clearance where faces must not meet: below any printer's notice.
inline constexpr double hairline_clearance = 0.001;

}  // namespace tessera::render
