#include "geometry/parts.hpp"

#include <algorithm>
#include <set>

#include "geometry/shape.hpp"

namespace tessera::geometry {

std::vector<std::vector<Cell>> connected_parts(std::span<const Cell> cells) {
  std::vector<std::vector<Cell>> parts;
  std::set<Cell> unvisited(cells.begin(), cells.end());
  while (!unvisited.empty()) {
    std::vector<Cell>& part = parts.emplace_back(1, *unvisited.begin());
    unvisited.erase(unvisited.begin());
    for (std::size_t next = 0; next < part.size(); ++next) {
      for (const Cell step : neighbour_steps) {
        const Cell neighbour = plus(part[next], step);
        if (unvisited.erase(neighbour) > 0) part.push_back(neighbour);
      }
    }
    std::sort(part.begin(), part.end());
  }
  return parts;
}

}  // namespace tessera::geometry
