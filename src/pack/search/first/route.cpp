#include "pack/search/first/route.hpp"

#include <algorithm>
#include <numeric>

#include "core/jobs.hpp"

namespace tessera::pack {
namespace {

/// Each cell's shell: its distance in king's moves from the last of `cells`. Parts of the board
/// that cannot be reached from there follow in the same way.
std::vector<int> shells_of(const geometry::Region& board, const std::vector<CellIndex>& cells) {
  std::vector<int> shells(cells.size());
  std::vector<int> queue;
  std::size_t next = 0;
  for (auto centre = cells.rbegin(); centre != cells.rend(); ++centre) {
    if (shells[*centre] != 0) continue;
    shells[*centre] = queue.empty() ? 1 : shells[queue.back()] + 1;
    for (queue.push_back(*centre); next < queue.size(); ++next) {
      for (int move = 0; move < 27; ++move) {
        const Cell step{move % 3 - 1, move / 3 % 3 - 1, move / 9 - 1};
        const int beside = board.find(geometry::plus(board.cells()[queue[next]], step));
        if (beside == geometry::Region::outside || shells[beside] != 0) continue;
        shells[beside] = shells[queue[next]] + 1;
        queue.push_back(beside);
      }
    }
  }
  return shells;
}

std::vector<CellIndex> cells_in_order(const geometry::Region& board, std::uint64_t number) {
  std::vector<CellIndex> cells(board.size());
  std::iota(cells.begin(), cells.end(), 0);
  if (number % 2 == 1) std::reverse(cells.begin(), cells.end());
  if (number % 3 == 2) return cells;
  const std::vector<int> shells = shells_of(board, cells);
  std::stable_sort(cells.begin(), cells.end(), [&](int a, int b) { return shells[a] > shells[b]; });
  return cells;
}

/// `bits` has a zero for each cell, before and after.
void make_masks(const Cover& cover, Stop& stop, std::vector<std::uint64_t>& bits) {
  for (const Row row : stop.rows) {
    std::uint64_t& mask = stop.masks.emplace_back();
    for (const CellIndex cell : cover.cells_of(row)) {
      if (bits[cell] == 0 && stop.near.size() < 64) {
        bits[cell] = std::uint64_t{1} << stop.near.size();
        stop.near.push_back(cell);
      }
      mask |= bits[cell];
    }
  }
  for (const CellIndex cell : stop.near) bits[cell] = 0;
}

}  // namespace

std::optional<Route> route_over(const Layout& layout, std::uint64_t number,
                                const Control& control) {
  const Cover& cover = layout.cover;
  Route route;
  std::vector<std::size_t> turns(cover.cells);
  for (const CellIndex cell : cells_in_order(layout.open, number)) {
    turns[cell] = route.size();
    route.emplace_back().cell = cell;
  }
  for (Row row = 0; row < cover.rows(); ++row) {
    if (row % 4096 == 0 && must_stop(control)) return std::nullopt;
    std::size_t first = route.size();
    for (const CellIndex cell : cover.cells_of(row)) first = std::min(first, turns[cell]);
    route[first].rows.push_back(row);
  }
  std::vector<std::uint64_t> bits(cover.cells);
  for (Stop& stop : route) {
    if (must_stop(control)) return std::nullopt;
    make_masks(cover, stop, bits);
  }
  return route;
}

}  // namespace tessera::pack
