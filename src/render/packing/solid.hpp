#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/pack/chart.hpp"
#include "render/drawing.hpp"
#include "render/shapes/pose.hpp"

// Pieces in space, seen from the front, the right and above. The board stands in its `board_pose`,
// with row 0 at the back.

namespace tessera::render {

struct Body {
  std::vector<Cell> cells;
  Colour colour = 0;
  std::string name;
  Vec offset = {};  ///< How far it is from its cells.
};

/// One for each placement.
std::vector<Body> bodies_of(const formats::Chart& chart);

/// From places to the points of a drawing.
class Camera {
 public:
  Camera(const Tiling& tiling, std::span<const Cell> board);

  /// Where a place is seen: x to the right, y down, and z towards the eye.
  [[nodiscard]] Vec seen(Vec at) const;

  /// The box in which these cells are seen.
  [[nodiscard]] Extent extent_of(const Tiling& tiling, std::span<const Cell> cells) const;

  /// Brings what is seen at `anchor` to `point`, with so many points to a unit.
  void aim(Vec anchor, Point point, double unit_size);

  [[nodiscard]] Point operator()(Vec at) const;

  Vec up;
  double zoom = 1;   ///< Units to a cell's edge.
  double unit = 1;   ///< In points. Lines and letters go by it.
  double scale = 1;  ///< Points to a cell's edge.
  Point origin;

 private:
  Vec right_;
  Vec eye_;
};

/// Shaded and outlined. Each has its name on it, if that can be seen.
void draw_bodies(const Tiling& tiling, std::span<const Body> bodies, const Camera& camera,
                 Drawing& drawing);

/// The pieces, before the far walls of the board's empty cells. A bare solid board is a grey body.
void draw_solid(const Tiling& tiling, const formats::Chart& chart, const Camera& camera,
                Drawing& drawing);

}  // namespace tessera::render
