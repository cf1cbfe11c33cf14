#pragma once

#include <span>
#include <utility>
#include <vector>

#include "render/shapes/space.hpp"

namespace tessera::render {

/// Corners in one plane. They turn about the plane's normal as x turns to y about z, and round a
/// hole the other way: the inside is on the left.
using Polygon = std::vector<Vec>;

/// From one numbered place to another.
using Link = std::pair<int, int>;

/// Numbered places, of which the last leads back to the first.
using Loop = std::vector<int>;

Vec mean_of(std::span<const Vec> places);

/// The normal, as long as the area is large.
Vec area_of(const Polygon& polygon);

Polygon shifted(Polygon polygon, Vec by);

/// The convex hull of places seen along z, at z = 0.
Polygon hull_of(std::vector<Vec> places);

/// A regular polygon in the plane z = centre.z.
Polygon ring_round(Vec centre, double radius, int corners);

/// A square in the plane through `centre`, far larger than any cell.
Polygon wide_square(Vec centre, Vec normal);

/// The part of a convex polygon whose dot product with `normal` is at most `limit`. Empty if that
/// has no area.
Polygon clipped(const Polygon& polygon, Vec normal, double limit);

/// The corner `at` after its two sides have each moved so far to their left, about `normal`.
Vec mitred(Vec before, Vec at, Vec after, double first, double second, Vec normal = z_axis);

/// A polygon about z with each side moved outwards, by too little for any side to vanish.
Polygon grown(const Polygon& polygon, double by);

bool is_straight(Vec before, Vec at, Vec after);

void add_links(const Loop& loop, std::vector<Link>& links);
void add_links(const Polygon& polygon, Welder& welder, std::vector<Link>& links);

/// Drops each pair of opposite links, and joins the rest. Where there is a choice a loop takes the
/// sharpest left turn about `normal`, so areas that share only a corner stay apart.
std::vector<Loop> loops_of(std::vector<Link> links, std::span<const Vec> places, Vec normal);

/// What becomes of areas that share only a corner: apart they can shrink, and joined they can grow.
enum class Corners { apart, joined };

/// The outlines and holes of polygons about z that meet side to side.
std::vector<Polygon> merged(std::span<const Polygon> polygons, Corners corners = Corners::apart);

}  // namespace tessera::render
