// Takes a clearance off cells of any shape. Each cell outside the piece swells by the clearance in
// every direction that a face of the lattice has, and the solid is what they leave. Its surface
// lies in planes that are the same for all pieces, and those cut each other into flakes. A flake is
// on the surface if an outside cell swells up to it and none swells over it.
//
// Which flakes those are does not depend on the clearance. So they are found for a convenient one,
// and each corner is then moved to the true distance from its corner of the lattice.

#include <bitset>
#include <set>

#include "render/making/mesh.hpp"

namespace tessera::render {
namespace {

constexpr double trial_clearance = 1.0 / 64;

/// Of the cells that touch a cell, which are fewer than this on every lattice.
using TouchingCells = std::bitset<128>;

struct Flake {
  Polygon corners;
  Vec normal;
  TouchingCells reaching;  ///< Those that swell up to it, or over it.
  TouchingCells covering;
};

/// The flakes in a cell of one shape, measured from its centre.
class Flakes {
 public:
  Flakes(const Tiling& tiling, Cell cell) : shape_(tiling.shape(cell)) {
    find_touching(tiling, cell);
    for (std::size_t way = 0; way < ways_.size(); ++way) {
      for (const double level : levels_[way]) add_flakes(ways_[way], level);
    }
  }

  std::vector<Cell> steps;  ///< To the cells that touch it, and to itself.
  std::vector<Flake> flakes;

 private:
  void find_touching(const Tiling& tiling, Cell cell) {
    Welder own;
    for (const Vec corner : shape_.corners) own.number_of(corner);
    Welder normals;
    std::vector<Polygon> solids;
    std::set<Cell> seen = {cell};
    for (std::vector<Cell> waiting = {cell}; !waiting.empty();) {
      const Cell next = waiting.back();
      waiting.pop_back();
      const CellShape& shape = tiling.shape(next);
      const Polygon corners = shifted(shape.corners, tiling.centre(next) - tiling.centre(cell));
      const auto is_shared = [&](Vec at) { return own.number_of(at) < std::ssize(shape_.corners); };
      if (std::none_of(corners.begin(), corners.end(), is_shared)) continue;
      steps.push_back(geometry::minus(next, cell));
      solids.push_back(corners);
      for (const CellShape::Face& face : shape.faces) normals.number_of(face.normal);
      for (const Cell step : shape.steps) {
        const Cell beyond = geometry::plus(next, step);
        if (seen.insert(beyond).second) waiting.push_back(beyond);
      }
    }
    ways_ = normals.places();
    limits_.resize(solids.size());
    for (const Vec way : ways_) {
      const auto heights = [&](const Polygon& corners) {
        Extent extent;
        for (const Vec corner : corners) extent.add({dot(corner, way)});
        return extent;
      };
      const Extent own_heights = heights(shape_.corners);
      Welder levels;
      for (std::size_t solid = 0; solid < solids.size(); ++solid) {
        limits_[solid].push_back(heights(solids[solid]).most.x + trial_clearance);
        for (const Vec corner : solids[solid])
          levels.number_of({dot(corner, way) + trial_clearance});
      }
      levels_.emplace_back();
      for (const Vec level : levels.places()) {
        if (level.x > own_heights.least.x && level.x < own_heights.most.x) {
          levels_.back().push_back(level.x);
        }
      }
    }
  }

  /// The cell's section in one plane, cut by all the others.
  [[nodiscard]] std::vector<Polygon> cut_section(Vec way, double level) const {
    Polygon section = wide_square(level * way, -way);
    for (const auto& [corners, normal] : shape_.faces) {
      section = clipped(section, normal, dot(corners[0], normal));
    }
    std::vector<Polygon> parts = {section};
    for (std::size_t other = 0; other < ways_.size(); ++other) {
      if (length_of(cross(way, ways_[other])) < negligible) continue;
      for (const double limit : levels_[other]) {
        for (std::size_t i = parts.size(); i-- > 0;) {
          Polygon above = clipped(parts[i], -ways_[other], -limit);
          if (above.empty()) continue;
          Polygon below = clipped(parts[i], ways_[other], limit);
          if (below.empty()) continue;
          parts[i] = std::move(above);
          parts.push_back(std::move(below));
        }
      }
    }
    return parts;
  }

  void add_flakes(Vec way, double level) {
    std::vector<double> heights(ways_.size());
    for (Polygon& part : cut_section(way, level)) {
      const Vec middle = mean_of(part);
      for (std::size_t i = 0; i < ways_.size(); ++i) heights[i] = dot(middle, ways_[i]);
      Flake flake{std::move(part), -way, {}, {}};
      for (std::size_t cell = 0; cell < limits_.size(); ++cell) {
        double beyond = -1;
        for (std::size_t i = 0; i < heights.size() && beyond < negligible; ++i) {
          beyond = std::max(beyond, heights[i] - limits_[cell][i]);
        }
        flake.reaching.set(cell, beyond < negligible);
        flake.covering.set(cell, beyond < -negligible);
      }
      if (flake.reaching != flake.covering) flakes.push_back(std::move(flake));
    }
  }

  const CellShape& shape_;
  std::vector<Vec> ways_;                    ///< The normals of all faces.
  std::vector<std::vector<double>> levels_;  ///< For each way, the planes through the cell.
  std::vector<std::vector<double>> limits_;  ///< For each step and way, how far that cell swells.
};

/// Leaves out the places at which no loop turns.
void drop_straight_places(Polyhedron& solid, std::vector<Vec>& anchors) {
  std::vector<int> numbers(solid.places.size(), -1);
  std::vector<Vec> places;
  std::vector<Vec> kept_anchors;
  for (const Polyhedron::Facet& facet : solid.facets) {
    for (const Loop& loop : facet.loops) {
      for (std::size_t i = 0, size = loop.size(); i < size; ++i) {
        const auto at = [&](std::size_t later) { return solid.places[loop[(i + later) % size]]; };
        if (numbers[loop[i]] >= 0 || is_straight(at(size - 1), at(0), at(1))) continue;
        numbers[loop[i]] = static_cast<int>(places.size());
        places.push_back(at(0));
        kept_anchors.push_back(anchors[loop[i]]);
      }
    }
  }
  for (Polyhedron::Facet& facet : solid.facets) {
    for (Loop& loop : facet.loops) {
      for (int& place : loop) place = numbers[place];
      std::erase(loop, -1);
    }
  }
  solid.places = std::move(places);
  anchors = std::move(kept_anchors);
}

/// The solid for the trial clearance, and the corner of the lattice that each place belongs to.
Polyhedron trial_solid(const Tiling& tiling, std::span<const Cell> cells,
                       std::vector<Vec>& anchors) {
  const std::set<Cell> inside(cells.begin(), cells.end());
  std::map<Cell, Flakes> by_home;
  Welder places;
  Welder normals;
  std::map<std::pair<int, std::int64_t>, std::vector<Link>> planes;
  for (const Cell cell : cells) {
    const Flakes& own =
        by_home.try_emplace(tiling.lattice().home(cell), tiling, cell).first->second;
    TouchingCells outside;
    for (std::size_t i = 0; i < own.steps.size(); ++i) {
      outside.set(i, !inside.contains(geometry::plus(cell, own.steps[i])));
    }
    const Vec centre = tiling.centre(cell);
    const Polygon cell_corners = shifted(tiling.shape(cell).corners, centre);
    for (const Flake& flake : own.flakes) {
      if ((flake.reaching & outside).none() || (flake.covering & outside).any()) continue;
      const Polygon corners = shifted(flake.corners, centre);
      const std::int64_t level = std::llround(dot(corners[0], flake.normal) * (1 << 12));
      add_links(corners, places, planes[{normals.number_of(flake.normal), level}]);
      while (std::ssize(anchors) < places.size()) {
        const Vec at = places.places()[anchors.size()];
        anchors.push_back(
            *std::min_element(cell_corners.begin(), cell_corners.end(),
                              [&](Vec a, Vec b) { return length_of(a - at) < length_of(b - at); }));
      }
    }
  }
  Polyhedron solid{places.places(), {}};
  for (auto& [plane, links] : planes) {
    const Vec normal = normals.places()[plane.first];
    solid.facets.push_back({normal, loops_of(std::move(links), solid.places, normal)});
  }
  drop_straight_places(solid, anchors);
  return solid;
}

}  // namespace

Polyhedron inset_solid(const Tiling& tiling, std::span<const Cell> cells, Vec cell,
                       double clearance) {
  std::vector<Vec> anchors;
  Polyhedron solid = trial_solid(tiling, cells, anchors);
  Welder distinct;
  for (const Vec anchor : anchors) distinct.number_of(anchor);
  const bool may_be_exact = clearance == 0 && distinct.size() == std::ssize(anchors) &&
                            tiling.lattice().connected_parts(cells).size() == 1;
  if (!may_be_exact) clearance = std::max(clearance, hairline_clearance);
  for (std::size_t i = 0; i < anchors.size(); ++i) {
    const Vec anchor = anchors[i];
    solid.places[i] = Vec{cell.x * anchor.x, cell.y * anchor.y, cell.z * anchor.z} +
                      clearance / trial_clearance * (solid.places[i] - anchor);
  }
  return solid;
}

}  // namespace tessera::render
