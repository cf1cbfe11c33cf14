#include "render/packing/solid.hpp"

#include <numbers>
#include <set>

#include "render/packing/colours.hpp"
#include "render/packing/layers.hpp"
#include "render/packing/panel.hpp"

namespace tessera::render {
namespace {

using formats::Chart;

// Away from the directions of the grids, along which faces are edge on and balls hide each other.
constexpr double cubic_bearing = 36 * std::numbers::pi / 180;
constexpr double hexagonal_bearing = 17 * std::numbers::pi / 180;
constexpr double solid_elevation = 29 * std::numbers::pi / 180;
constexpr double flat_elevation = 52 * std::numbers::pi / 180;

constexpr double solid_ball_radius = 0.46;

std::vector<Point> points_through(const Camera& camera, const Polygon& polygon) {
  std::vector<Point> points;
  points.reserve(polygon.size());
  for (const Vec at : polygon) points.push_back(camera(at));
  return points;
}

/// A face, ball or neck that may be seen.
struct Patch {
  std::pair<double, double> nearness;  ///< Of its cell: the layer of a prism, then the depth.
  int body = 0;
  std::vector<Mark> marks;
  Polygon cover;  ///< As it is seen, turning from x to y. A neck has none.
};

/// A top keeps the piece's own colour, and the light comes from the left.
Colour shaded(Colour colour, Vec normal, const Camera& camera) {
  const double dark = 0.25 * (1 - dot(normal, camera.up)) + 0.17 * camera.seen(normal).x;
  return blend(colour, 0x000000, std::clamp(dark, 0.0, 0.6));
}

Patch face_patch(const OuterFace& face, Colour colour, const Camera& camera) {
  Patch patch;
  const std::vector<Point> points = points_through(camera, face.corners);
  const Colour fill = shaded(colour, face.normal, camera);
  patch.marks.emplace_back(Area{{points}, fill});
  patch.marks.emplace_back(Line{points, true, camera.unit / 60, blend(fill, 0, 0.2), Ends::round});
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (!face.bends[i]) continue;
    const Point end = points[(i + 1) % points.size()];
    if (i > 0 && face.bends[i - 1]) {
      std::get<Line>(patch.marks.back()).points.push_back(end);
    } else {
      patch.marks.emplace_back(
          Line{{points[i], end}, false, camera.unit / 22, edge_on(colour), Ends::round});
    }
  }
  for (const Vec corner : face.corners) patch.cover.push_back(camera.seen(corner));
  return patch;
}

Patch ball_patch(Vec centre, Colour colour, const Camera& camera) {
  Patch patch;
  const Point at = camera(centre);
  const double radius = solid_ball_radius * camera.scale;
  const auto disc = [&](double share, double towards_light, Colour fill) {
    const double shift = towards_light * radius;
    patch.marks.emplace_back(
        Circle{{at.x - 0.6 * shift, at.y - 0.8 * shift}, share * radius, fill});
  };
  patch.marks.emplace_back(
      Circle{at, radius, blend(colour, 0, 0.3), camera.unit / 30, edge_on(colour)});
  disc(0.87, 0.09, blend(colour, 0, 0.14));
  disc(0.72, 0.19, colour);
  disc(0.14, 0.6, blend(colour, 0xFFFFFF, 0.55));
  patch.cover = ring_round(camera.seen(centre), solid_ball_radius, 12);
  return patch;
}

/// The farther ball has it in front, and the nearer one hides its end.
Patch neck_patch(Vec one, Vec other, Colour colour, const Camera& camera) {
  const Vec middle = 0.5 * (one + other);
  const Vec reach = 0.15 * (other - one);
  const std::vector<Point> ends = {camera(middle - reach), camera(middle + reach)};
  const double width = 0.34 * camera.scale;
  return {{0, camera.seen(middle).z},
          0,
          {Line{ends, false, width + camera.unit / 15, piece_edge_colour, Ends::flat},
           Line{ends, false, width, blend(colour, 0, 0.14), Ends::round}},
          {}};
}

/// From the farthest. Each face between two cells is square to the line through their centres, so
/// the cell with the farther centre cannot hide the other. Layers of prisms may have slid by part
/// of a cell, so those go from the bottom up.
std::vector<Patch> patches_of(const Tiling& tiling, std::span<const Body> bodies,
                              const Camera& camera) {
  std::set<Cell> unmoved;
  for (const Body& body : bodies) {
    if (length_of(body.offset) == 0) unmoved.insert(body.cells.begin(), body.cells.end());
  }
  std::vector<Patch> patches;
  for (int index = 0; index < std::ssize(bodies); ++index) {
    const Body& body = bodies[index];
    const auto centre = [&](Cell cell) { return tiling.centre(cell) + body.offset; };
    const auto add = [&](Patch patch, Cell cell) {
      const Vec at = centre(cell);
      patch.nearness = {tiling.has_prisms() ? std::floor(at.z) : 0, camera.seen(at).z};
      patch.body = index;
      patches.push_back(std::move(patch));
    };
    for (OuterFace& face : tiling.surface(body.cells)) {
      const bool is_covered = length_of(body.offset) == 0 && unmoved.contains(face.across);
      if (is_covered || camera.seen(face.normal).z < negligible) continue;
      face.corners = shifted(face.corners, body.offset);
      add(face_patch(face, body.colour, camera), face.cell);
    }
    if (!tiling.has_balls()) continue;
    for (const Cell cell : body.cells) add(ball_patch(centre(cell), body.colour, camera), cell);
    if (body.name.empty()) continue;
    for (const auto& [from, to] : tiling.joints(body.cells)) {
      patches.push_back(
          neck_patch(centre(body.cells[from]), centre(body.cells[to]), body.colour, camera));
    }
  }
  std::stable_sort(patches.begin(), patches.end(),
                   [](const Patch& a, const Patch& b) { return a.nearness < b.nearness; });
  return patches;
}

/// How far inside a convex polygon a place is; negative outside it.
double depth_inside(const Polygon& cover, Vec at) {
  double least = Extent::far;
  for (std::size_t i = 0; i < cover.size() && least > -1; ++i) {
    Vec side = cover[(i + 1) % cover.size()] - cover[i];
    side.z = 0;
    least = std::min(least, cross(unit_along(side), at - cover[i]).z);
  }
  return least;
}

/// Writes each name on the patch of its body that has most room in sight.
void name_bodies(const std::vector<Patch>& patches, std::span<const Body> bodies,
                 const Camera& camera, Drawing& drawing) {
  struct Spot {
    Vec at;
    double room = 0;  ///< The radius that is in sight.
  };
  std::vector<Spot> spots(bodies.size());
  for (auto patch = patches.rbegin(); patch != patches.rend(); ++patch) {
    if (patch->cover.empty()) continue;
    const Vec at = mean_of(patch->cover);
    double room = depth_inside(patch->cover, at);
    const double to_beat = spots[patch->body].room + 0.01;
    for (auto nearer = patch.base(); nearer != patches.end() && room > to_beat; ++nearer) {
      if (!nearer->cover.empty()) room = std::min(room, -depth_inside(nearer->cover, at));
    }
    if (room > to_beat) spots[patch->body] = {at, room};
  }
  for (std::size_t index = 0; index < bodies.size(); ++index) {
    const auto [at, room] = spots[index];
    const double size = std::min(0.85 * camera.unit, 3.2 * room * camera.scale);
    if (size < 0.3 * camera.unit || bodies[index].name.empty()) continue;
    const Point centre{camera.origin.x + camera.scale * at.x,
                       camera.origin.y + camera.scale * at.y};
    drawing.marks.emplace_back(in_cell(bodies[index].name, centre, size, true,
                                       ink_on(blend(bodies[index].colour, 0, 0.2))));
  }
}

void draw_far_walls(const Tiling& tiling, const Chart& chart, const Camera& camera,
                    Drawing& drawing) {
  const double edge = camera.unit / 40;
  for (const Cell cell : board_of(chart)) {
    if (chart.owner(cell) != Chart::empty) continue;
    const CellShape& shape = tiling.shape(cell);
    const Vec centre = tiling.centre(cell);
    if (tiling.has_balls()) {
      drawing.marks.emplace_back(
          Circle{camera(centre), camera.scale / 7, empty_cell_colour, edge, empty_edge_colour});
    }
    for (std::size_t i = 0; i < shape.faces.size(); ++i) {
      const auto& [corners, normal] = shape.faces[i];
      const bool is_wall = chart.owner(geometry::plus(cell, shape.steps[i])) == Chart::outside;
      if (!is_wall || camera.seen(normal).z > 0) continue;
      const std::vector<Point> points = points_through(camera, shifted(corners, centre));
      drawing.marks.emplace_back(Area{
          {points}, blend(empty_cell_colour, shaded(empty_cell_colour, -normal, camera), 0.3)});
      drawing.marks.emplace_back(Line{points, true, edge, empty_edge_colour, Ends::round});
    }
  }
  for (const auto& [cell, label] : chart.labels) {
    const Point floor = camera(tiling.centre(cell) - 0.5 * camera.up);
    drawing.marks.emplace_back(in_cell(label, floor, 0.7 * camera.unit, true, piece_edge_colour));
  }
}

}  // namespace

std::vector<Body> bodies_of(const Chart& chart) {
  const std::vector<Colour> colours = piece_colours(chart);
  std::vector<Body> bodies;
  bodies.reserve(colours.size());
  for (const Colour colour : colours) bodies.push_back({{}, colour, chart.names[bodies.size()]});
  for (const Cell cell : board_of(chart)) {
    if (chart.owner(cell) >= 0) bodies[chart.owner(cell)].cells.push_back(cell);
  }
  return bodies;
}

Camera::Camera(const Tiling& tiling, std::span<const Cell> board) : zoom(zoom_for(tiling, board)) {
  const GridKind grid = tiling.lattice().kind;
  const bool is_cubic = grid == GridKind::square || grid == GridKind::rhombic;
  const double bearing = is_cubic ? cubic_bearing : hexagonal_bearing;
  const double elevation = tiling.lattice().is_solid(board) ? solid_elevation : flat_elevation;
  const Pose pose = board_pose(tiling, board);
  const Vec forwards = std::sin(bearing) * pose.across + std::cos(bearing) * pose.along;
  up = pose.up;
  right_ = cross(forwards, up);
  eye_ = std::cos(elevation) * forwards + std::sin(elevation) * up;
}

Vec Camera::seen(Vec at) const {
  return {dot(at, right_), dot(at, cross(eye_, right_)), dot(at, eye_)};
}

Extent Camera::extent_of(const Tiling& tiling, std::span<const Cell> cells) const {
  Extent extent;
  const Vec reach = tiling.has_balls() ? Vec{0.5, 0.5, 0.5} : Vec{};
  for (const Cell cell : cells) {
    const Vec centre = tiling.centre(cell);
    for (const Vec corner : tiling.shape(cell).corners) {
      extent.add(seen(centre + corner) - reach);
      extent.add(seen(centre + corner) + reach);
    }
  }
  return extent;
}

void Camera::aim(Vec anchor, Point point, double unit_size) {
  unit = unit_size;
  scale = unit * zoom;
  origin = {point.x - scale * anchor.x, point.y - scale * anchor.y};
}

Point Camera::operator()(Vec at) const {
  const Vec flat = seen(at);
  return {origin.x + scale * flat.x, origin.y + scale * flat.y};
}

void draw_bodies(const Tiling& tiling, std::span<const Body> bodies, const Camera& camera,
                 Drawing& drawing) {
  std::vector<Patch> patches = patches_of(tiling, bodies, camera);
  for (Patch& patch : patches) {
    std::move(patch.marks.begin(), patch.marks.end(), std::back_inserter(drawing.marks));
  }
  name_bodies(patches, bodies, camera, drawing);
}

void draw_solid(const Tiling& tiling, const Chart& chart, const Camera& camera, Drawing& drawing) {
  std::vector<Body> bodies = bodies_of(chart);
  if (bodies.empty() && chart.labels.empty()) {
    bodies.push_back({board_of(chart), empty_cell_colour, ""});
  } else {
    draw_far_walls(tiling, chart, camera, drawing);
  }
  draw_bodies(tiling, bodies, camera, drawing);
}

}  // namespace tessera::render
