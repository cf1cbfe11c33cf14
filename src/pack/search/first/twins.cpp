#include "pack/search/first/twins.hpp"

#include <algorithm>
#include <cassert>

#include "pack/model/twins.hpp"

namespace tessera::pack {

Twins::Twins(const Layout& layout) : layout_(layout), twins_(twins_of(layout.cover)) {
  assert(layout.areas_agree);
  if (std::ranges::find(twins_, std::vector<int>()) != twins_.end()) pool();
}

void Twins::pool() {
  const Cover& cover = layout_.cover;
  Layout& pooled = pooled_.emplace();
  pooled.open = layout_.open;
  pooled.board = layout_.board;
  pooled.grid = layout_.grid;
  pooled.solid = layout_.solid;
  pooled.cover.cells = pooled.cover.required_cells = pooled.cover.area = cover.cells;
  pooled.cover.neighbours = cover.neighbours;
  pooled.cover.kinds = pooled_supplies(cover.kinds, twins_);
  pooled.first_row = {0};
  for (int kind = 0; kind < std::ssize(twins_); ++kind) {
    for (Row i = 0; !twins_[kind].empty() && i < layout_.rows_of_kind(kind); ++i) {
      pooled.cover.add_row(kind, cover.cells_of(layout_.first_row[kind] + i));
    }
    pooled.first_row.push_back(pooled.cover.rows());
  }
  pooled.as_stated = pooled.cover.kinds;
  pooled.areas_agree = true;
}

std::vector<Row> Twins::named(std::vector<Row> rows) const {
  if (!pooled_) return rows;
  const std::vector<Supply>& supplies = layout_.cover.kinds;
  std::vector<int> used(supplies.size());
  for (Row& row : rows) {
    const int kind = pooled_->cover.kind_of(row);
    const std::vector<int>& twins = twins_[kind];
    const auto first_below = [&](int Supply::*bound) {
      return std::ranges::find_if(twins,
                                  [&](int twin) { return used[twin] < supplies[twin].*bound; });
    };
    auto twin = first_below(&Supply::min);
    if (twin == twins.end()) twin = first_below(&Supply::max);
    assert(twin != twins.end());
    ++used[*twin];
    row = row - pooled_->first_row[kind] + layout_.first_row[*twin];
  }
  return rows;
}

}  // namespace tessera::pack
