#include "render/packing/outline.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "geometry/shape.hpp"

namespace tessera::render {
namespace {

using geometry::plus;

/// One side of a cell, walked clockwise.
struct Side {
  Cell beyond;  ///< The step to the cell across it.
  Cell start;
  Cell direction;
};

constexpr std::array<Side, 4> sides = {{{{-1, 0}, {0, 0}, {0, 1}},
                                        {{0, 1}, {0, 1}, {1, 0}},
                                        {{1, 0}, {1, 1}, {0, -1}},
                                        {{0, -1}, {1, 0}, {-1, 0}}}};

}  // namespace

std::vector<std::vector<Cell>> outlines_of(const std::vector<Cell>& cells) {
  std::multimap<Cell, Cell> directions_from;
  for (const Cell cell : cells) {
    for (const Side& side : sides) {
      if (std::binary_search(cells.begin(), cells.end(), plus(cell, side.beyond))) continue;
      directions_from.emplace(plus(cell, side.start), side.direction);
    }
  }
  // As many edges leave a corner as reach it, so a walk can only end where it began.
  std::vector<std::vector<Cell>> outlines;
  while (!directions_from.empty()) {
    std::vector<Cell>& outline = outlines.emplace_back();
    Cell heading;
    for (auto edge = directions_from.begin(); edge != directions_from.end();) {
      const auto [corner, direction] = *edge;
      if (direction != heading) outline.push_back(corner);
      heading = direction;
      directions_from.erase(edge);
      edge = directions_from.find(plus(corner, direction));
    }
  }
  return outlines;
}

}  // namespace tessera::render
