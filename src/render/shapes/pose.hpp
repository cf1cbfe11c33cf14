#pragma once

#include <span>

#include "render/shapes/tiling.hpp"

namespace tessera::render {

/// A rotation, by the directions that become x, y and z.
struct Pose {
  Vec across{1, 0, 0};
  Vec along{0, 1, 0};
  Vec up{0, 0, 1};

  [[nodiscard]] Vec operator()(Vec at) const {
    return {dot(at, across), dot(at, along), dot(at, up)};
  }
};

/// How these cells lie flat. A polyhedron is as low as it can be, and then on its largest base;
/// balls rest on as many as they can. Other things being equal, they stay as they are.
Pose resting_pose(const Tiling& tiling, std::span<const Cell> cells);

/// Cubes and prisms stand on their first layer. The layers of other grids may be no base to stand
/// on, as in a tetrahedron, so those boards lie flat.
Pose board_pose(const Tiling& tiling, std::span<const Cell> board);

}  // namespace tessera::render
