#include <fmt/format.h>

#include "render/shapes/tiling.hpp"
#include "tessera/shapes.hpp"

namespace tessera::render {
namespace {

std::string json_list(const std::vector<std::string>& items) {
  return fmt::format("[{}]", fmt::join(items, ","));
}

std::string json_places(const std::vector<Vec>& places, bool with_z) {
  // Adding 0 turns -0 into 0.
  const auto tidy = [](double value) { return std::round(value * 1e6) / 1e6 + 0.0; };
  std::vector<std::string> items;
  items.reserve(places.size());
  for (const Vec at : places) {
    items.push_back(with_z ? fmt::format("[{},{},{}]", tidy(at.x), tidy(at.y), tidy(at.z))
                           : fmt::format("[{},{}]", tidy(at.x), tidy(at.y)));
  }
  return json_list(items);
}

std::string plan_keys(const Tiling& tiling, std::span<const Cell> cells) {
  std::vector<std::string> polygons;
  for (const Cell cell : cells) polygons.push_back(json_places(tiling.plan(cell), false));
  std::vector<std::string> outlines;
  for (const auto& [layer, slice] : layers_of(cells)) {
    for (const Polygon& outline : tiling.outlines(slice)) {
      outlines.push_back(
          fmt::format(R"({{"layer":{},"corners":{}}})", layer, json_places(outline, false)));
    }
  }
  return fmt::format(R"("polygons":{},"outlines":{})", json_list(polygons), json_list(outlines));
}

std::string solid_keys(const Tiling& tiling, std::span<const Cell> cells) {
  std::vector<std::string> faces;
  std::vector<std::string> edges;
  Welder middles;
  for (const OuterFace& face : tiling.surface(cells)) {
    faces.push_back(json_places(face.corners, true));
    for (std::size_t i = 0; i < face.corners.size(); ++i) {
      const Polygon ends = {face.corners[i], face.corners[(i + 1) % face.corners.size()]};
      if (face.bends[i] && middles.number_of(mean_of(ends)) == std::ssize(edges)) {
        edges.push_back(json_places(ends, true));
      }
    }
  }
  std::vector<std::string> rods;
  if (tiling.has_balls()) {
    for (const auto& [a, b] : tiling.joints(cells)) rods.push_back(fmt::format("[{},{}]", a, b));
  }
  return fmt::format(R"("faces":{},"edges":{},"rods":{})", json_list(faces), json_list(edges),
                     json_list(rods));
}

}  // namespace
}  // namespace tessera::render

std::string tessera::shape_json(GridKind grid, std::span<const Cell> cells) {
  const render::Tiling tiling(grid);
  render::check_shape(cells);
  std::vector<render::Vec> centres;
  centres.reserve(cells.size());
  for (const Cell cell : cells) centres.push_back(tiling.centre(cell));
  const std::vector axes = {tiling.shift({1, 0, 0}), tiling.shift({0, 1, 0}),
                            tiling.shift({0, 0, 1})};
  return fmt::format(R"({{"centres":{},{},{},"axes":{}}})", render::json_places(centres, true),
                     render::plan_keys(tiling, cells), render::solid_keys(tiling, cells),
                     render::json_places(axes, true));
}
