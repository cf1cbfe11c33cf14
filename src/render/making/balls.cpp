// A ball has twelve patches, one towards each neighbour. A patch runs in rings from its rhombus to
// a circle, which is closed by a cap or opens into half a neck.

#include <numbers>
#include <set>

#include "render/making/mesh.hpp"

namespace tessera::render {
namespace {

/// Neighbours are 60 degrees apart, so necks of under 30 do not meet. Another piece's ball is more
/// than a third of a diameter from a neck's axis, and these reach 0.21.
constexpr double neck_angle = 25 * std::numbers::pi / 180;
constexpr int rhombus_side_parts = 6;

/// The directions round the patch towards `way`, turning about it.
Polygon rim_of_patch(const Tiling& tiling, Vec way) {
  Polygon rhombus = wide_square(0.5 * way, way);
  for (const Cell step : tiling.shape({}).steps)
    rhombus = clipped(rhombus, tiling.shift(step), 0.5);
  Polygon rim;
  Vec last = rhombus.back();
  for (const Vec corner : rhombus) {
    for (int part = 0; part < rhombus_side_parts; ++part) {
      rim.push_back(unit_along(last + 1.0 * part / rhombus_side_parts * (corner - last)));
    }
    last = corner;
  }
  return rim;
}

std::vector<Polygon> rings_of_patch(const Polygon& rim, Vec way, double radius, bool has_neck) {
  std::vector<Polygon> rings(has_neck ? 4 : 5);
  for (const Vec outer : rim) {
    const Vec aside = unit_along(outer - dot(outer, way) * way);
    const auto at = [&](double angle) {
      return radius * (std::cos(angle) * way + std::sin(angle) * aside);
    };
    rings[0].push_back(radius * outer);
    rings[1].push_back(at((std::acos(dot(outer, way)) + neck_angle) / 2));
    rings[2].push_back(at(neck_angle));
    if (has_neck) {
      rings[3].push_back(0.5 * way + radius * std::sin(neck_angle) * aside);
    } else {
      rings[3].push_back(at(neck_angle / 2));
      rings[4].push_back(at(0));
    }
  }
  return rings;
}

void add_band(const Loop& outer, const Loop& inner, Mesh& mesh) {
  for (std::size_t i = 0; i < outer.size(); ++i) {
    const std::size_t next = (i + 1) % outer.size();
    mesh.triangles.push_back({outer[i], outer[next], inner[i]});
    if (inner[i] != inner[next]) mesh.triangles.push_back({outer[next], inner[next], inner[i]});
  }
}

}  // namespace

Mesh joined_balls(const Tiling& tiling, std::span<const Cell> cells, double diameter,
                  double clearance) {
  const std::set<Cell> inside(cells.begin(), cells.end());
  Welder places;
  Mesh mesh;
  for (const Cell step : tiling.shape({}).steps) {
    const Vec way = tiling.shift(step);
    const Polygon rim = rim_of_patch(tiling, way);
    for (const Cell cell : cells) {
      const bool has_neck = inside.contains(geometry::plus(cell, step));
      const Vec centre = tiling.centre(cell);
      Loop outer;
      for (const Polygon& ring : rings_of_patch(rim, way, 0.5 - clearance / diameter, has_neck)) {
        Loop inner;
        for (const Vec at : ring) inner.push_back(places.number_of(centre + at));
        add_band(outer, inner, mesh);
        outer = std::move(inner);
      }
    }
  }
  for (const Vec at : places.places()) mesh.places.push_back(diameter * at);
  return mesh;
}

}  // namespace tessera::render
