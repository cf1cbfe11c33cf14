#include "render/shapes/pose.hpp"

namespace tessera::render {
namespace {

/// The directions that could be up, z first.
std::vector<Vec> possible_ups(const Tiling& tiling, const std::vector<OuterFace>& surface) {
  Welder ups;
  ups.number_of(z_axis);
  for (const OuterFace& face : surface) ups.number_of(-face.normal);
  if (!tiling.has_balls()) return ups.places();
  for (const Cell one : tiling.shape({}).steps) {
    for (const Cell other : tiling.shape({}).steps) {
      const Vec normal = cross(tiling.shift(one), tiling.shift(other));
      if (length_of(normal) > negligible) ups.number_of(unit_along(normal));
    }
  }
  return ups.places();
}

}  // namespace

Pose resting_pose(const Tiling& tiling, std::span<const Cell> cells) {
  const std::vector<OuterFace> surface = tiling.surface(cells);
  std::vector<Vec> corners;
  for (const Cell cell : cells) {
    for (const Vec corner : tiling.shape(cell).corners)
      corners.push_back(tiling.centre(cell) + corner);
  }
  const auto merit = [&](Vec up) {
    Extent heights;
    for (const Vec corner : corners) heights.add({dot(corner, up)});
    const auto is_down = [&](Vec at) { return dot(at, up) < heights.least.x + 1e-6; };
    const std::int64_t lowness = -std::llround(1e4 * heights.size().x);
    if (tiling.has_balls()) {
      return std::array<std::int64_t, 3>{std::count_if(corners.begin(), corners.end(), is_down),
                                         lowness, 0};
    }
    double base = 0;
    for (const OuterFace& face : surface) {
      if (is_down(mean_of(face.corners))) base += length_of(area_of(face.corners));
    }
    return std::array<std::int64_t, 3>{base > 0 ? 1 : 0, lowness, std::llround(1e4 * base)};
  };
  const std::vector<Vec> ups = possible_ups(tiling, surface);
  const Vec up =
      *std::max_element(ups.begin(), ups.end(), [&](Vec a, Vec b) { return merit(a) < merit(b); });
  // A direction of the lattice goes across, so that the base is not askew.
  const Vec level = std::min(
      {Vec{1, 0, 0}, Vec{0, 1, 0}, Vec{1, 1, 0}, Vec{1, -1, 0}, z_axis},
      [&](Vec a, Vec b) { return std::abs(dot(a, up)) < std::abs(dot(b, up)) - negligible; });
  const Vec across = unit_along(level - dot(level, up) * up);
  return {across, cross(up, across), up};
}

Pose board_pose(const Tiling& tiling, std::span<const Cell> board) {
  return tiling.has_prisms() || board.empty() ? Pose{} : resting_pose(tiling, board);
}

}  // namespace tessera::render
