#include "render/making/tray.hpp"

#include <numbers>
#include <set>

#include <fmt/core.h>

#include "formats/text/lines.hpp"
#include "render/making/lettering.hpp"
#include "tessera/error.hpp"

namespace tessera::render {
namespace {

// In millimetres.
constexpr double tray_floor = 2;
constexpr double engraving_depth = 0.6;
constexpr double finest_stroke = 0.15;

/// Of its height, the top layer stands out by this much, for fingers to grip.
constexpr double share_to_grip = 0.4;

/// Builds a solid of level faces and upright walls.
class Terraces {
 public:
  /// A face that looks up, or down for a `sign` of -1.
  void add_level(const std::vector<Polygon>& outlines, double z, double sign = 1) {
    Polyhedron::Facet& facet = facets_.emplace_back(Polyhedron::Facet{sign * z_axis, {}});
    for (const Polygon& outline : outlines) {
      Loop& loop = facet.loops.emplace_back();
      for (const Vec at : outline) loop.push_back(number_of(at, z));
      if (sign < 0) std::reverse(loop.begin(), loop.end());
    }
  }

  /// From a level with these outlines to the one round it.
  void add_walls(const std::vector<Polygon>& outlines, double z, double z_outside) {
    for (const Polygon& outline : outlines) {
      Vec from = outline.back();
      for (const Vec to : outline) {
        facets_.push_back({unit_along(cross(to - from, (z - z_outside) * z_axis)),
                           {{number_of(to, z), number_of(from, z), number_of(from, z_outside),
                             number_of(to, z_outside)}}});
        from = to;
      }
    }
  }

  Polyhedron finish() && { return {places_.places(), std::move(facets_)}; }

 private:
  int number_of(Vec at, double z) { return places_.number_of({at.x, at.y, z}); }

  Welder places_;
  std::vector<Polyhedron::Facet> facets_;
};

std::vector<Polygon> with_holes(std::vector<Polygon> outlines, const std::vector<Polygon>& holes) {
  for (const Polygon& hole : holes) outlines.emplace_back(hole.rbegin(), hole.rend());
  return outlines;
}

/// The room for the board, in cells.
struct Hollow {
  std::vector<Polygon> outlines;
  double bottom = 0;
  int layers = 1;
};

/// Prisms go in from above, and the walls are as high as the board is straight.
Hollow hollow_for_prisms(const Order& order) {
  const std::map<int, std::vector<Cell>> layers = layers_of(order.board);
  std::set<Cell> shadow;
  for (const Cell cell : order.board) shadow.insert({cell.row, cell.column});
  const auto narrower = std::find_if(layers.begin(), layers.end(), [&](const auto& layer) {
    return layer.second.size() < shadow.size();
  });
  return {order.tiling.outlines(std::vector(shadow.begin(), shadow.end()), Corners::joined),
          1.0 * layers.begin()->first, std::max<int>(1, std::distance(layers.begin(), narrower))};
}

Hollow hollow_for_balls(const Order& order, const Pose& pose) {
  constexpr int rim_corners = 24;
  const double rim_radius = 0.5 / std::cos(std::numbers::pi / rim_corners);
  Extent extent;
  for (const Cell cell : order.board) extent.add(pose(order.tiling.centre(cell)));
  std::vector<Cell> lowest;
  std::vector<Vec> rims;
  for (const Cell cell : order.board) {
    const Vec centre = pose(order.tiling.centre(cell));
    if (centre.z > extent.least.z + 1e-6) continue;
    lowest.push_back(cell);
    for (const Vec at : ring_round(centre, rim_radius, rim_corners)) rims.push_back(at);
  }
  const bool is_upright = pose.up.z > 1 - negligible;
  return {is_upright ? order.tiling.outlines(lowest, Corners::joined)
                     : std::vector<Polygon>(1, hull_of(rims)),
          extent.least.z - 0.5};
}

/// Sinks each label in a patch of its own, which keeps the floor's faces simple. Returns those.
std::vector<Polygon> engrave(Order& order, const Pose& pose, double bottom, double floor,
                             Terraces& tray) {
  const double cell_size = order.making.cell;
  std::vector<Polygon> patches;
  std::vector<std::string> left_out;
  StrokeFont font;
  for (const BoardCell& cell : order.puzzle.board) {
    if (cell.label.empty()) continue;
    const Vec centre = pose(order.tiling.centre(cell.at));
    const bool may_fit = centre.z < bottom + 0.51 && patches.size() < max_engraved_labels;
    std::vector<Polygon> letters = may_fit ? font.lettering(cell.label) : std::vector<Polygon>{};
    Extent extent;
    for (const Polygon& letter : letters) extent.add_all(letter);
    // A lone dash is not to be as large as a letter.
    extent.add_all({{extent.least.x, -0.5}, {extent.most.x, 6.5}});
    const Vec half = 0.5 * extent.size() + Vec{0.2, 0.2};
    const double room = cell_size * order.tiling.shape(cell.at).room;
    const double scale = room * std::min(0.055, 0.45 / length_of(half));
    if (letters.empty() || scale < finest_stroke) {
      left_out.push_back(cell.label);
      continue;
    }
    for (Polygon& letter : letters) {
      for (Vec& at : letter) at = cell_size * centre + scale * (at - extent.middle());
    }
    const Vec reach = scale * half;
    patches.push_back(shifted(
        {{-reach.x, -reach.y}, {reach.x, -reach.y}, {reach.x, reach.y}, {-reach.x, reach.y}},
        cell_size * centre));
    tray.add_level(with_holes({patches.back()}, letters), floor);
    tray.add_walls(letters, floor - engraving_depth, floor);
    tray.add_level(letters, floor - engraving_depth);
  }
  if (!left_out.empty()) {
    order.warnings.push_back(fmt::format(
        "the tray lacks {} of its labels, such as {}: its floor takes {}, each of up to {} Latin "
        "letters and digits that are large enough to print",
        left_out.size(), formats::in_quotes(left_out[0]), max_engraved_labels,
        max_engraved_letters));
  }
  return patches;
}

}  // namespace

Polyhedron printed_tray(Order& order, const Pose& pose) {
  if (!order.tiling.lattice().has_layers) {
    throw InputError(fmt::format("no tray is made for {}", order.tiling.lattice().plural));
  }
  Hollow hollow =
      order.tiling.has_balls() ? hollow_for_balls(order, pose) : hollow_for_prisms(order);
  std::vector<Vec> corners;
  for (Polygon& outline : hollow.outlines) {
    for (Vec& at : outline) at = order.making.cell * at;
    outline = grown(outline, std::max(order.clearance, hairline_clearance));
    corners.insert(corners.end(), outline.begin(), outline.end());
  }
  const std::vector<Polygon> outside = {tray_outline(order, corners)};
  const double layer_height = order.making.thickness.value_or(order.making.cell);
  const double floor = hollow.bottom * layer_height - order.clearance;
  const double rim = floor + (hollow.layers - share_to_grip) * layer_height;

  Terraces tray;
  tray.add_level(outside, floor - tray_floor, -1);
  tray.add_walls(outside, rim, floor - tray_floor);
  tray.add_level(with_holes(outside, hollow.outlines), rim);
  tray.add_walls(hollow.outlines, floor, rim);
  const std::vector<Polygon> patches = engrave(order, pose, hollow.bottom, floor, tray);
  tray.add_level(with_holes(hollow.outlines, patches), floor);
  return std::move(tray).finish();
}

}  // namespace tessera::render
