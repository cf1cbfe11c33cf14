#include "pack/counting/twins.hpp"

#include <algorithm>
#include <numeric>

namespace tessera::pack {
namespace {

/// `first` has the first row of each kind, and then the end. Rows of several copies rule twins out:
/// their copies could not be named one by one.
bool are_twins(const Cover& cover, const std::vector<Row>& first, int one, int other) {
  const Row rows = first[one + 1] - first[one];
  const Supply& supply = cover.kinds[other];
  if (supply.min != supply.max || supply.min == 0 || supply.size != cover.kinds[one].size ||
      first[other + 1] - first[other] != rows) {
    return false;
  }
  for (Row i = 0; i < rows; ++i) {
    const std::span<const CellIndex> ours = cover.cells_of(first[one] + i);
    const std::span<const CellIndex> theirs = cover.cells_of(first[other] + i);
    if (cover.copies_of(first[one] + i) != 1 || cover.copies_of(first[other] + i) != 1 ||
        !std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end())) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::optional<Pooling> pool_twins(const Cover& cover) {
  std::vector<Row> first(cover.kinds.size() + 1);
  for (Row row = 0; row < cover.rows(); ++row) ++first[cover.kind_of(row) + 1];
  std::partial_sum(first.begin(), first.end(), first.begin());

  Pooling pooling{cover.kinds, BigCount(1)};
  const int hole = static_cast<int>(cover.kinds.size()) - 1;
  for (int kind = 0; kind < hole; ++kind) {
    Supply& pool = pooling.kinds[kind];
    if (pool.min != pool.max || pool.min == 0) continue;
    std::vector<int> copies = {pool.min};
    for (int other = kind + 1; other < hole; ++other) {
      if (!are_twins(cover, first, kind, other)) continue;
      copies.push_back(cover.kinds[other].min);
      pool.min = pool.max += copies.back();
      pooling.kinds[other].min = pooling.kinds[other].max = 0;
    }
    if (copies.size() > 1) pooling.namings = pooling.namings.times(BigCount::multinomial(copies));
  }
  if (pooling.kinds == cover.kinds) return std::nullopt;
  return pooling;
}

}  // namespace tessera::pack
