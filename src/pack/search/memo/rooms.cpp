#include "pack/search/memo/rooms.hpp"

#include <algorithm>
#include <numeric>

#include "pack/model/scan_order.hpp"
#include "pack/model/watch.hpp"

namespace tessera::pack {
namespace {

using RoomCells = std::vector<CellIndex>;

/// The smallest first. Empty unless the cover `has_rooms`.
std::vector<RoomCells> rooms_of(const Cover& cover, Watch& watch) {
  if (cover.required_cells < cover.cells) return {};
  std::vector<CellIndex> leaders(cover.cells);
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](CellIndex cell) {
    while (leaders[cell] != cell) cell = leaders[cell] = leaders[leaders[cell]];
    return cell;
  };
  for (Row row = 0; row < cover.rows(); ++row) {
    const std::span<const CellIndex> cells = cover.cells_of(row);
    watch.step(cells.size());
    if (cover.copies_of(row) > cover.kinds[cover.kind_of(row)].max) continue;
    const CellIndex leader = leader_of(cells.front());
    for (const CellIndex cell : cells) leaders[leader_of(cell)] = leader;
  }
  std::vector<RoomCells> rooms(cover.cells);
  for (int cell = 0; cell < cover.cells; ++cell) rooms[leader_of(cell)].push_back(cell);
  std::erase(rooms, RoomCells());
  std::stable_sort(rooms.begin(), rooms.end(),
                   [](const RoomCells& a, const RoomCells& b) { return a.size() < b.size(); });
  if (rooms.size() < 2 || rooms[rooms.size() - 2].size() < 2) return {};
  return rooms;
}

void sort_along_short_sides(RoomCells& room, const std::vector<Cell>& positions) {
  std::vector<Cell> cells;
  for (const CellIndex cell : room) cells.push_back(positions[cell]);
  const ScanOrder order(geometry::extent(cells));
  std::sort(room.begin(), room.end(),
            [&](CellIndex a, CellIndex b) { return order(positions[a], positions[b]); });
}

}  // namespace

bool has_rooms(const Cover& cover, const Control& control) {
  Watch watch(control);
  return !rooms_of(cover, watch).empty();
}

std::optional<Cover> room_by_room(const Cover& cover, const Control& control) {
  Watch watch(control);
  std::vector<RoomCells> rooms = rooms_of(cover, watch);
  if (rooms.empty()) return std::nullopt;
  std::vector<CellIndex> numbers(cover.cells);
  CellIndex next = 0;
  for (RoomCells& room : rooms) {
    if (!cover.positions.empty()) sort_along_short_sides(room, cover.positions);
    for (const CellIndex cell : room) numbers[cell] = next++;
  }

  Cover sorted;
  sorted.cells = sorted.required_cells = cover.cells;
  sorted.area = cover.area;
  sorted.kinds = cover.kinds;
  std::vector<CellIndex> cells;
  for (Row row = 0; row < cover.rows(); ++row) {
    cells.clear();
    for (const CellIndex cell : cover.cells_of(row)) cells.push_back(numbers[cell]);
    std::sort(cells.begin(), cells.end());
    watch.step(cells.size());
    sorted.add_row(cover.kind_of(row), cells, cover.copies_of(row));
  }
  return sorted;
}

}  // namespace tessera::pack
