#include "pack/proofs/patterns.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>
#include <utility>

#include <fmt/core.h>

namespace tessera::pack {
namespace {

using Axes = std::array<int, 3>;

constexpr int max_period = 64;

/// The cells at which each of `slopes` . (row, column, layer) is `colour` modulo `period`.
struct Pattern {
  std::string name;
  std::vector<Axes> slopes;
  int period = 0;
  int colour = 0;
};

/// A rod lies on each of as many diagonals as it is long, and a square on one point of a lattice
/// of its own side: so the periods worth trying are the short ones and the pieces' sides.
std::set<int> periods_for(const Room& room) {
  std::set<int> periods = {2, 3, 4};
  for (const Pool& pool : room.pools) {
    std::vector<Cell> cells;
    for (const Run run : pool.runs_of(0)) {
      cells.insert(cells.end(), room.cells.begin() + run.begin, room.cells.begin() + run.end);
    }
    for (const int side : geometry::coordinates(geometry::extent(cells))) {
      if (side > 1 && side <= max_period) periods.insert(side);
    }
  }
  return periods;
}

std::vector<Pattern> patterns_for(const Room& room) {
  const Axes sides = geometry::coordinates(geometry::extent(room.cells));
  std::vector<Pattern> patterns;
  for (const int period : periods_for(room)) {
    const auto add_colours = [&](const std::string& name, Axes slope) {
      for (int colour = 0; colour < (period == 2 ? 1 : period); ++colour) {
        patterns.push_back({name, {slope}, period, colour});
      }
    };
    const std::string diagonals = fmt::format("a colouring of the diagonals in {} colours", period);
    const Colouring checkerboard = checkerboard_of(room.grid);
    if (period == 2) add_colours(std::string(checkerboard.name), checkerboard.steps);
    if (period > 2) add_colours(diagonals, {1, 1, 1});
    if (period > 2) add_colours(diagonals, {1, -1, 1});
    if (period > 2 && sides[2] > 1) {
      add_colours(diagonals, {1, 1, -1});
      add_colours(diagonals, {1, -1, -1});
    }
    Pattern lattice{fmt::format("a lattice of cells {} apart", period), {}, period, period - 1};
    for (int axis = 0; axis < 3; ++axis) {
      if (sides[axis] == 1) continue;
      const char* lines = std::array{"rows", "columns", "layers"}[axis];
      Axes slope{};
      slope[axis] = 1;
      add_colours(period == 2 ? fmt::format("a colouring of alternate {}", lines)
                              : fmt::format("a colouring of the {} in {} colours", lines, period),
                  slope);
      if (sides[axis] >= period) lattice.slopes.push_back(slope);
    }
    if (lattice.slopes.size() > 1) patterns.push_back(std::move(lattice));
  }
  // Lattices are few, and settle the puzzles in which each weighing costs most.
  std::stable_partition(patterns.begin(), patterns.end(), [](const Pattern& pattern) {
    return pattern.period == 2 || pattern.slopes.size() > 1;
  });
  return patterns;
}

std::vector<int> weights_of(const Pattern& pattern, const Room& room) {
  const Cell corner = geometry::corner(room.cells);
  std::vector<int> weights;
  weights.reserve(room.cells.size());
  for (const Cell cell : room.cells) {
    const Axes at = geometry::coordinates(geometry::minus(cell, corner));
    weights.push_back(std::all_of(pattern.slopes.begin(), pattern.slopes.end(), [&](Axes slope) {
      const int sum = std::inner_product(at.begin(), at.end(), slope.begin(), 0);
      return (sum - pattern.colour) % pattern.period == 0;
    }));
  }
  return weights;
}

/// 1 on the cells that a piece covers wherever it lies. Only a piece of over half the room's length
/// has any.
std::vector<int> core_of(const Pool& pool, int area) {
  std::vector<int> covers(area + 1);
  for (std::size_t placement = 0; placement < pool.placements(); ++placement) {
    add_along(pool.runs_of(placement), 1, covers);
  }
  covers.pop_back();
  std::partial_sum(covers.begin(), covers.end(), covers.begin());
  for (int& cover : covers) cover = std::cmp_equal(cover, pool.placements()) ? 1 : 0;
  return covers;
}

}  // namespace

Colouring checkerboard_of(GridKind grid) {
  if (grid == GridKind::square) return {"a checkerboard colouring", {1, 1, 1}, 2};
  if (grid == GridKind::triangle)
    return {"a colouring of the triangles by the way they point", {1, 1, 0}, 2};
  return {"a colouring of alternate diagonals", {1, 1, 0}, 2};
}

std::vector<Weighing> weigh_colourings(const Room& room, std::uint64_t allowance, Effort& effort) {
  const std::uint64_t work = room.work() + 8 * room.cells.size() + 200;
  std::vector<Weighing> weighings;
  const auto can_weigh = [&] {
    return work * (weighings.size() + 1) <= allowance && effort.spend(work);
  };
  if (!can_weigh()) return weighings;
  for (const Pool& pool : room.pools) {
    if (pool.supply.min == 0 || !effort.spend(room.cells.size())) continue;
    std::vector<int> core = core_of(pool, room.area());
    if (std::count(core.begin(), core.end(), 1) == 0 || !can_weigh()) continue;
    weighings.push_back(weigh(room, std::move(core)));
  }
  const std::ptrdiff_t cores = std::ssize(weighings);
  for (Pattern& pattern : patterns_for(room)) {
    if (!can_weigh()) break;
    weighings.push_back(weigh(room, weights_of(pattern, room), std::move(pattern.name)));
  }
  // A colouring with a name is the better explanation.
  std::rotate(weighings.begin(), weighings.begin() + cores, weighings.end());
  return weighings;
}

}  // namespace tessera::pack
