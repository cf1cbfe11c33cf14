#include "geometry/lattice.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "geometry/lattices/grids.hpp"
#include "tessera/error.hpp"

namespace tessera::geometry {

std::span<const Lattice* const> all_lattices() {
  static constexpr std::array all = {&squares::lattice, &hexagons::lattice, &triangles::lattice,
                                     &spheres::lattice, &rhombic::lattice,  &tetra_octa::lattice};
  return all;
}

const Lattice& lattice_of(GridKind kind) {
  const auto index = static_cast<std::size_t>(kind);
  if (index >= all_lattices().size()) throw InputError("the puzzle's grid is of no known kind");
  return *all_lattices()[index];
}

bool Lattice::is_solid(std::span<const Cell> cells) const {
  return !has_layers || extent(cells).layer > 1;
}

Cell Lattice::way_home(std::span<const Cell> cells) const {
  const Cell least = corner(cells);
  return minus(home(least), least);
}

std::vector<Cell> Lattice::normalised(std::vector<Cell> cells) const {
  const Cell slide = way_home(cells);
  for (Cell& cell : cells) cell = plus(cell, slide);
  std::sort(cells.begin(), cells.end());
  return cells;
}

std::vector<Motion> Lattice::motions(Turn turn, bool solid) const {
  if (turn == Turn::fixed) return {Motion{}};
  std::vector<Motion> allowed = all_motions(solid);
  if (solid || turn == Turn::rotate) {
    std::erase_if(allowed, [](const Motion& motion) { return motion.mirrors(); });
  }
  return allowed;
}

std::vector<Cell> Lattice::moved(std::span<const Cell> cells, const Motion& motion) const {
  if (cells.empty()) return {};
  // A motion with a divisor must turn about one of the cells.
  const Cell to_origin = way_home(cells.first(1));
  const int divisor = motion.divisor;
  std::vector<Cell> images;
  images.reserve(cells.size());
  for (const Cell cell : cells) {
    const Cell at = motion(to_axes(plus(cell, to_origin)));
    if (at.row % divisor != 0 || at.column % divisor != 0 || at.layer % divisor != 0) return {};
    const auto image = from_axes({at.row / divisor, at.column / divisor, at.layer / divisor});
    if (!image) return {};
    images.push_back(*image);
  }
  const Cell slide = way_home(images);
  for (Cell& image : images) image = plus(image, slide);
  return images;
}

std::vector<Shape> Lattice::orientations(std::span<const Cell> cells, Turn turn, bool solid) const {
  std::vector<Shape> found;
  for (const Motion& motion : motions(turn, solid)) {
    Shape shape = moved(cells, motion);
    std::sort(shape.begin(), shape.end());
    if (!shape.empty() && std::find(found.begin(), found.end(), shape) == found.end()) {
      found.push_back(std::move(shape));
    }
  }
  return found;
}

std::vector<std::vector<Cell>> Lattice::connected_parts(std::span<const Cell> cells) const {
  std::vector<std::vector<Cell>> parts;
  std::set<Cell> unvisited(cells.begin(), cells.end());
  while (!unvisited.empty()) {
    std::vector<Cell>& part = parts.emplace_back(1, *unvisited.begin());
    unvisited.erase(unvisited.begin());
    for (std::size_t next = 0; next < part.size(); ++next) {
      for (const Cell neighbour : neighbours(part[next])) {
        if (unvisited.erase(neighbour) > 0) part.push_back(neighbour);
      }
    }
    std::sort(part.begin(), part.end());
  }
  return parts;
}

std::vector<Cell> Lattice::swept(Cell cell, Cell step) const {
  const Cell end = plus(cell, step);
  const std::vector<Cell> near_start = neighbours(cell);
  if (std::count(near_start.begin(), near_start.end(), end) > 0) return {end};
  const std::vector<Cell> near_end = neighbours(end);
  return {
      *std::find_first_of(near_start.begin(), near_start.end(), near_end.begin(), near_end.end()),
      end};
}

}  // namespace tessera::geometry
