#include "design/challenges/prepared.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <numeric>
#include <utility>

namespace tessera::design {

// A cover without neighbours gets no test for pockets, which only small boards could have: the
// model of a person must be the same on all.
Prepared::Prepared(const Puzzle& puzzle, pack::Layout layout, const Control& control)
    : layout_(std::move(layout)),
      neighbours_(std::exchange(layout_.cover.neighbours, {})),
      tree_(layout_.cover),
      symmetries_(pack::symmetries(layout_, Symmetry::all, control)),
      bare_cells_(layout_.open),
      bare_symmetries_(symmetries_) {
  if (puzzle.pinned.empty()) return;
  Puzzle unpinned = puzzle;
  unpinned.pinned.clear();
  const pack::Layout bare = pack::lay_out(unpinned, control);
  bare_cells_ = bare.open;
  bare_symmetries_ = pack::symmetries(bare, Symmetry::all, control);
}

Rows Prepared::rows_of(const Solution& solution) const {
  Rows rows;
  std::vector<pack::CellIndex> cells;
  for (const Placement& placement : solution) {
    if (layout_.open.find(placement.cells.front()) == geometry::Region::outside) continue;
    cells.clear();
    for (const Cell cell : placement.cells) cells.push_back(layout_.open.find(cell));
    std::sort(cells.begin(), cells.end());
    pack::Row low = layout_.first_row[placement.piece];
    for (pack::Row high = layout_.first_row[placement.piece + 1]; low < high;) {
      const pack::Row middle = std::midpoint(low, high);
      const std::span<const pack::CellIndex> there = layout_.cover.cells_of(middle);
      if (std::lexicographical_compare(there.begin(), there.end(), cells.begin(), cells.end())) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    assert(std::equal(cells.begin(), cells.end(), layout_.cover.cells_of(low).begin()));
    rows.push_back(low);
  }
  return rows;
}

std::uint64_t Prepared::likeness(std::span<const pack::Row> rows) const {
  const Solution pieces = pack::solution_of(layout_, rows);
  std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
  for (const pack::Mapping& mapping : bare_symmetries_) {
    std::uint64_t hash = 0;
    for (const Placement& placement : pieces) {
      std::uint64_t of_piece = mapping.kind[placement.piece];
      for (const Cell cell : placement.cells) {
        of_piece += mix(1 + mapping.cell[bare_cells_.find(cell)]);
      }
      hash += mix(of_piece);
    }
    least = std::min(least, hash);
  }
  return least;
}

std::vector<int> Prepared::owners_in(const Rows& rows) const {
  std::vector<int> owner(layout_.cover.cells, nobody);
  for (int piece = 0; piece < std::ssize(rows); ++piece) {
    for (const pack::CellIndex cell : layout_.cover.cells_of(rows[piece])) owner[cell] = piece;
  }
  return owner;
}

Overhang Prepared::overhang(const Rows& rows) const {
  Overhang overhang;
  if (!layout_.solid) return overhang;
  const std::vector<int> owner = owners_in(rows);
  const std::vector<Cell>& cells = layout_.open.cells();
  std::vector<bool> is_on_floor(cells.size(), true);
  std::vector<bool> rests(rows.size());
  for (auto [below, above] : neighbours_) {
    if (cells[below].layer > cells[above].layer) std::swap(below, above);
    if (cells[below].layer == cells[above].layer || owner[above] == nobody) continue;
    is_on_floor[above] = false;
    if (owner[below] == nobody) {
      ++overhang.cells;
    } else if (owner[below] != owner[above]) {
      rests[owner[above]] = true;
    }
  }
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (owner[cell] != nobody && is_on_floor[cell]) rests[owner[cell]] = true;
  }
  overhang.floating_pieces = static_cast<int>(std::count(rests.begin(), rests.end(), false));
  return overhang;
}

std::vector<int> Prepared::falling_order(const Rows& rows, Random& random) const {
  constexpr int steps_in_a_layer = 64;
  std::vector<std::int64_t> heights;
  for (const pack::Row row : rows) {
    const std::span<const pack::CellIndex> cells = layout_.cover.cells_of(row);
    std::int64_t sum = 0;
    for (const pack::CellIndex cell : cells) sum += layout_.open.cells()[cell].layer;
    heights.push_back(steps_in_a_layer * sum / std::ssize(cells) + random.below(steps_in_a_layer));
  }
  std::vector<int> order(rows.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](int a, int b) { return heights[a] > heights[b]; });
  return order;
}

std::vector<int> Prepared::spreading_order(const Rows& rows, Random& random) const {
  const std::vector<int> owner = owners_in(rows);
  std::vector<std::vector<int>> touching(rows.size());
  for (const auto& [low, high] : neighbours_) {
    if (owner[low] == owner[high] || owner[low] == nobody || owner[high] == nobody) continue;
    touching[owner[low]].push_back(owner[high]);
    touching[owner[high]].push_back(owner[low]);
  }

  std::vector<int> firsts(rows.size());
  std::iota(firsts.begin(), firsts.end(), 0);
  random.shuffle(firsts);
  std::vector<int> order;
  std::vector<bool> reached(rows.size());
  for (const int first : firsts) {
    // A piece is on the edge once for each side that it shares, which keeps the patch stout.
    for (std::vector<int> edge = {first}; !edge.empty();) {
      std::swap(edge[random.below(static_cast<int>(edge.size()))], edge.back());
      const int piece = edge.back();
      edge.pop_back();
      if (reached[piece]) continue;
      reached[piece] = true;
      order.push_back(piece);
      edge.insert(edge.end(), touching[piece].begin(), touching[piece].end());
    }
  }
  return order;
}

}  // namespace tessera::design
