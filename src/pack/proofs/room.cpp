#include "pack/proofs/room.hpp"

#include <algorithm>
#include <numeric>

#include <boost/pending/disjoint_sets.hpp>

#include "pack/model/twins.hpp"
#include "tessera/refutation.hpp"

namespace tessera::pack {
namespace {

constexpr int in_no_room = -1;

void add_placement(Pool& pool, std::span<const CellIndex> cells, const std::vector<int>& numbers) {
  if (std::any_of(cells.begin(), cells.end(),
                  [&](int cell) { return numbers[cell] == in_no_room; })) {
    return;
  }
  for (const CellIndex cell : cells) {
    const auto number = static_cast<CellIndex>(numbers[cell]);
    if (cell == cells.front() || pool.runs.back().end != number) {
      pool.runs.push_back({number, number});
    }
    ++pool.runs.back().end;
  }
  pool.starts.push_back(pool.runs.size());
}

/// For each cell, a number that it shares with the rest of its room. They count up from 0.
std::vector<int> room_numbers(const Room& board) {
  boost::disjoint_sets_with_storage<> rooms(board.cells.size());
  std::vector<int> joined_until(board.area());
  for (const Pool& pool : board.pools) {
    for (std::size_t placement = 0; placement < pool.placements(); ++placement) {
      const std::span<const Run> runs = pool.runs_of(placement);
      for (const Run run : runs) {
        joined_until[run.begin] = std::max<int>(joined_until[run.begin], run.end);
        rooms.union_set(runs.front().begin, run.begin);
      }
    }
  }
  for (int cell = 0, until = 0; cell < board.area(); ++cell) {
    if (cell < until) rooms.union_set(cell - 1, cell);
    until = std::max(until, joined_until[cell]);
  }
  std::vector<int> of_root(board.area(), in_no_room);
  std::vector<int> numbers;
  for (int cell = 0, next = 0; cell < board.area(); ++cell) {
    int& number = of_root[rooms.find_set(cell)];
    if (number == in_no_room) number = next++;
    numbers.push_back(number);
  }
  return numbers;
}

}  // namespace

std::vector<Supply> Room::supplies() const {
  std::vector<Supply> all;
  all.reserve(pools.size());
  for (const Pool& pool : pools) all.push_back(pool.supply);
  return all;
}

std::uint64_t Room::work() const {
  std::uint64_t units = 100 + 4 * cells.size();
  for (const Pool& pool : pools) units += pool.runs.size() + 2 * pool.placements();
  return units;
}

Room board_after(const Layout& layout, std::span<const Row> placed) {
  const Cover& cover = layout.cover;
  std::vector<Supply> supplies = layout.as_stated;
  std::vector<int> numbers(cover.cells);
  for (const Row row : placed) {
    for (const CellIndex cell : cover.cells_of(row)) numbers[cell] = in_no_room;
    Supply& supply = supplies[cover.kind_of(row)];
    supply.min = std::max(0, supply.min - 1);
    if (supply.max != unlimited) --supply.max;
  }
  Room board{{}, {}, layout.grid};
  for (int cell = 0; cell < cover.cells; ++cell) {
    if (numbers[cell] == in_no_room) continue;
    numbers[cell] = board.area();
    board.cells.push_back(layout.open.cells()[cell]);
  }
  for (std::vector<int>& twins : twins_of(cover)) {
    std::erase_if(twins, [&](int kind) { return supplies[kind].max == 0; });
    if (twins.empty()) continue;
    Pool pool{static_cast<int>(board.pools.size()), twins, pooled_supply(supplies, twins), {}};
    if (twins[0] == layout.hole_kind()) pool.pieces = {Evidence::hole};
    for (Row row = layout.first_row[twins[0]]; row < layout.first_row[twins[0] + 1]; ++row) {
      add_placement(pool, cover.cells_of(row), numbers);
    }
    if (pool.placements() == 0 && pool.stated.min == 0) continue;
    if (pool.placements() == 0) pool.stated.max = 0;
    pool.supply = pool.stated;
    board.pools.push_back(std::move(pool));
  }
  return board;
}

Room pooled_by_size(const Room& board) {
  Room pooled{board.cells, {}, board.grid};
  for (const Pool& own : board.pools) {
    const auto takes_it = [&](const Pool& pool) {
      return own.pieces.front() != Evidence::hole && pool.stated.size == own.stated.size;
    };
    const auto number = std::ranges::find_if(pooled.pools, takes_it) - pooled.pools.begin();
    const Supply none{0, 0, own.stated.size};
    if (number == std::ssize(pooled.pools))
      pooled.pools.push_back({static_cast<int>(number), {}, none, none});
    Pool& pool = pooled.pools[number];
    pool.pieces.insert(pool.pieces.end(), own.pieces.begin(), own.pieces.end());
    add_supply(pool.stated, own.stated);
    add_supply(pool.supply, own.supply);
    for (const std::uint32_t end : std::span(own.starts).subspan(1)) {
      pool.starts.push_back(pool.runs.size() + end);
    }
    pool.runs.insert(pool.runs.end(), own.runs.begin(), own.runs.end());
  }
  return pooled;
}

std::vector<Room> rooms_of(const Room& board) {
  const std::vector<int> room_of = room_numbers(board);
  const int last = room_of.empty() ? 0 : *std::max_element(room_of.begin(), room_of.end());
  if (last == 0) return {};
  std::vector<Room> rooms(last + 1, Room{{}, {}, board.grid});
  std::vector<CellIndex> numbers;
  for (int cell = 0; cell < board.area(); ++cell) {
    numbers.push_back(rooms[room_of[cell]].area());
    rooms[room_of[cell]].cells.push_back(board.cells[cell]);
  }
  for (const Pool& whole : board.pools) {
    std::vector<Room*> homes;
    for (std::size_t placement = 0; placement < whole.placements(); ++placement) {
      Room& room = rooms[room_of[whole.runs_of(placement).front().begin]];
      if (room.pools.empty() || room.pools.back().number != whole.number) {
        room.pools.push_back({whole.number, whole.pieces, whole.stated, whole.supply});
        homes.push_back(&room);
      }
      Pool& pool = room.pools.back();
      for (const Run run : whole.runs_of(placement)) {
        pool.runs.push_back({numbers[run.begin], static_cast<CellIndex>(numbers[run.end - 1] + 1)});
      }
      pool.starts.push_back(pool.runs.size());
    }
    if (homes.size() == 1) continue;
    for (Room* room : homes) room->pools.back().stated.min = room->pools.back().supply.min = 0;
  }
  return rooms;
}

}  // namespace tessera::pack
