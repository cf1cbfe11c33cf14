// A lattice's polygons and solids. Two neighbours meet in the corners that they share.

#include <algorithm>
#include <cmath>
#include <utility>

#include "geometry/lattice.hpp"

namespace tessera::geometry {
namespace {

Point between(Point from, Point to) {
  return {to.x - from.x, to.y - from.y, to.z - from.z};
}

double dot(Point a, Point b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

Point cross(Point a, Point b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

bool is_among(Point point, const std::vector<Point>& points) {
  return std::any_of(points.begin(), points.end(), [point](Point other) {
    const Point gap = between(point, other);
    return dot(gap, gap) < 1e-6;
  });
}

}  // namespace

Point Lattice::centre(Cell cell) const {
  const std::vector<Point> points = corners(cell);
  Point sum;
  for (const Point point : points) sum = {sum.x + point.x, sum.y + point.y, sum.z + point.z};
  const auto count = static_cast<double>(points.size());
  return {sum.x / count, sum.y / count, sum.z / count};
}

std::vector<Face> Lattice::sides(Cell cell) const {
  if (!has_layers) return {};
  const std::vector<Point> own = corners(cell);
  std::vector<Face> found(own.size() / 2);
  for (const Cell neighbour : neighbours(cell)) {
    if (neighbour.layer != cell.layer) continue;
    const std::vector<Point> theirs = corners(neighbour);
    for (std::size_t i = 0; i < found.size(); ++i) {
      const Point next = own[(i + 1) % found.size()];
      if (is_among(own[i], theirs) && is_among(next, theirs))
        found[i] = {{own[i], next}, neighbour};
    }
  }
  return found;
}

std::vector<Face> Lattice::faces(Cell cell) const {
  const std::vector<Point> own = corners(cell);
  if (own.size() == 1) return {};
  const Point inside = centre(cell);
  std::vector<Face> found;
  for (const Cell neighbour : neighbours(cell)) {
    std::vector<Point> shared = corners(neighbour);
    std::erase_if(shared, [&](Point point) { return !is_among(point, own); });
    // A face is convex, so seen from one corner the others lie within half a turn.
    const Point first = shared[0];
    std::sort(shared.begin() + 1, shared.end(), [&](Point a, Point b) {
      return dot(cross(between(first, a), between(first, b)), between(inside, first)) > 1e-6;
    });
    found.push_back({std::move(shared), neighbour});
  }
  return found;
}

}  // namespace tessera::geometry
