#include "pack/search/first/twins.hpp"

#include <algorithm>
#include <cassert>

namespace tessera::pack {
namespace {

bool are_twins(const Layout& layout, int a, int b) {
  if (layout.rows_of_kind(a) != layout.rows_of_kind(b)) return false;
  for (Row i = 0; i < layout.rows_of_kind(a); ++i) {
    if (!std::ranges::equal(layout.cover.cells_of(layout.first_row[a] + i),
                            layout.cover.cells_of(layout.first_row[b] + i))) {
      return false;
    }
  }
  return layout.rows_of_kind(a) > 0;
}

}  // namespace

Twins::Twins(const Layout& layout) : layout_(layout), twins_(layout.cover.kinds.size()) {
  assert(layout.areas_agree);
  bool any = false;
  for (int kind = 0; kind < layout.hole_kind(); ++kind) {
    int first = 0;
    while (first < kind && (twins_[first].empty() || !are_twins(layout, first, kind))) ++first;
    twins_[first].push_back(kind);
    any |= first != kind;
  }
  twins_.back() = {layout.hole_kind()};
  if (any) pool();
}

void Twins::pool() {
  const Cover& cover = layout_.cover;
  Layout& pooled = pooled_.emplace();
  pooled.open = layout_.open;
  pooled.board = layout_.board;
  pooled.solid = layout_.solid;
  pooled.cover.cells = pooled.cover.required_cells = pooled.cover.area = cover.cells;
  pooled.cover.neighbours = cover.neighbours;
  pooled.first_row = {0};
  for (int kind = 0; kind < std::ssize(twins_); ++kind) {
    Supply& supply = pooled.cover.kinds.emplace_back();
    supply.size = cover.kinds[kind].size;
    for (const int twin : twins_[kind]) {
      supply.min += cover.kinds[twin].min;
      supply.max += cover.kinds[twin].max;
    }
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
