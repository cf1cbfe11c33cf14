#include "render/shapes/tiling.hpp"

#include <set>

#include "formats/pack/limits.hpp"
#include "tessera/error.hpp"

namespace tessera::render {
namespace {

Vec vec_of(geometry::Point point) {
  return {point.x, point.y, point.z};
}

CellShape measure_cell(const geometry::Lattice& lattice, Cell cell) {
  if (!lattice.has(cell)) throw InputError("a cell is not on its grid");
  CellShape shape;
  shape.centre = vec_of(lattice.centre(cell));
  const auto from_centre = [&](const std::vector<geometry::Point>& points) {
    Polygon polygon;
    for (const geometry::Point point : points) polygon.push_back(vec_of(point) - shape.centre);
    return polygon;
  };
  shape.corners = from_centre(lattice.corners(cell));
  for (const Cell next : lattice.neighbours(cell))
    shape.steps.push_back(geometry::minus(next, cell));
  for (const geometry::Face& face : lattice.faces(cell)) {
    const Polygon corners = from_centre(face.corners);
    shape.faces.push_back({corners, unit_along(area_of(corners))});
  }
  shape.plan = shape.faces.empty() ? Polygon{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}
                                   : hull_of(shape.corners);
  const Vec middle = mean_of(shape.plan);
  shape.room = Extent::far;
  Vec last = shape.plan.back();
  for (const Vec corner : shape.plan) {
    shape.room = std::min(shape.room, 2 * cross(unit_along(corner - last), middle - last).z);
    last = corner;
  }
  return shape;
}

}  // namespace

Tiling::Tiling(GridKind grid) : lattice_(&geometry::lattice_of(grid)) {
  constexpr int period = 30;  // Every lattice repeats after so many steps along an axis.
  const auto axis = [&](Cell step) {
    return 1.0 / period * (vec_of(lattice_->centre(step)) - vec_of(lattice_->centre({})));
  };
  axes_ = {axis({period, 0, 0}), axis({0, period, 0}), axis({0, 0, period})};
}

const CellShape& Tiling::shape(Cell cell) const {
  const Cell home = lattice_->home(cell);
  auto known = shapes_.find(home);
  if (known == shapes_.end()) known = shapes_.emplace(home, measure_cell(*lattice_, home)).first;
  return known->second;
}

Vec Tiling::shift(Cell step) const {
  return step.row * axes_[0] + step.column * axes_[1] + step.layer * axes_[2];
}

Vec Tiling::centre(Cell cell) const {
  return shape(cell).centre + shift(geometry::minus(cell, lattice_->home(cell)));
}

Polygon Tiling::plan(Cell cell) const {
  const Vec at = centre(cell);
  return shifted(shape(cell).plan, {at.x, at.y});
}

std::vector<Polygon> Tiling::outlines(std::span<const Cell> cells, Corners corners) const {
  std::vector<Polygon> plans;
  plans.reserve(cells.size());
  for (const Cell cell : cells) plans.push_back(plan(cell));
  return merged(plans, corners);
}

Cell Tiling::middle_of(std::span<const Cell> cells) const {
  std::vector<Vec> centres;
  centres.reserve(cells.size());
  for (const Cell cell : cells) centres.push_back(centre(cell));
  const Vec mean = mean_of(centres);
  const auto nearest = std::min_element(centres.begin(), centres.end(), [&](Vec a, Vec b) {
    return length_of(a - mean) < length_of(b - mean) - negligible;
  });
  return cells[nearest - centres.begin()];
}

std::vector<OuterFace> Tiling::surface(std::span<const Cell> cells) const {
  const std::set<Cell> inside(cells.begin(), cells.end());
  std::vector<OuterFace> faces;
  for (const Cell cell : inside) {
    const CellShape& own = shape(cell);
    for (std::size_t i = 0; i < own.faces.size(); ++i) {
      const Cell across = geometry::plus(cell, own.steps[i]);
      if (inside.contains(across)) continue;
      faces.push_back(
          {cell, across, shifted(own.faces[i].corners, centre(cell)), own.faces[i].normal, {}});
    }
  }
  // Two faces go on from each other if they share a side and a normal. One place stands for both.
  Welder sides;
  std::vector<int> numbers;
  for (const OuterFace& face : faces) {
    for (std::size_t i = 0; i < face.corners.size(); ++i) {
      const Vec ends = face.corners[i] + face.corners[(i + 1) % face.corners.size()];
      numbers.push_back(sides.number_of(ends + 1.0 / 64 * face.normal));
    }
  }
  std::vector<int> uses(sides.size());
  for (const int number : numbers) ++uses[number];
  auto number = numbers.begin();
  for (OuterFace& face : faces) {
    while (face.bends.size() < face.corners.size()) face.bends.push_back(uses[*number++] == 1);
  }
  return faces;
}

std::vector<Cell> Tiling::flattest(const Piece& piece) const {
  std::vector<Cell> cells = lattice_->normalised(piece.cells);
  if (!lattice_->is_solid(cells)) return cells;
  for (const geometry::Shape& turned : lattice_->orientations(piece.cells, Turn::rotate, true)) {
    if (geometry::extent(turned).layer < geometry::extent(cells).layer) cells = turned;
  }
  return cells;
}

std::vector<Link> Tiling::joints(std::span<const Cell> cells) const {
  std::map<Cell, int> earlier;
  std::vector<Link> found;
  for (int index = 0; index < std::ssize(cells); ++index) {
    for (const Cell step : shape(cells[index]).steps) {
      const auto other = earlier.find(geometry::plus(cells[index], step));
      if (other != earlier.end()) found.emplace_back(other->second, index);
    }
    earlier.emplace(cells[index], index);
  }
  return found;
}

void check_shape(std::span<const Cell> cells) {
  std::set<Cell> met;
  for (const Cell cell : cells) {
    for (const int at : geometry::coordinates(cell)) {
      if (std::abs(1.0 * at) > pack::max_coordinate) throw InputError("a cell lies too far out");
    }
    if (!met.insert(cell).second) throw InputError("a shape has the same cell twice");
  }
}

std::map<int, std::vector<Cell>> layers_of(std::span<const Cell> cells) {
  std::map<int, std::vector<Cell>> layers;
  for (const Cell cell : cells) layers[cell.layer].push_back(cell);
  return layers;
}

}  // namespace tessera::render
