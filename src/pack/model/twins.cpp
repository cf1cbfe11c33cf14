#include "pack/model/twins.hpp"

#include <algorithm>
#include <numeric>

namespace tessera::pack {
namespace {

/// `first` has the first row of each kind, and then the end. Rows of several copies rule twins out:
/// their copies could not be named one by one.
bool are_twins(const Cover& cover, const std::vector<Row>& first, int one, int other) {
  const Row rows = first[one + 1] - first[one];
  if (cover.kinds[one].size != cover.kinds[other].size || first[other + 1] - first[other] != rows) {
    return false;
  }
  for (Row i = 0; i < rows; ++i) {
    if (cover.copies_of(first[one] + i) != 1 || cover.copies_of(first[other] + i) != 1 ||
        !std::ranges::equal(cover.cells_of(first[one] + i), cover.cells_of(first[other] + i))) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::vector<std::vector<int>> twins_of(const Cover& cover) {
  std::vector<Row> first(cover.kinds.size() + 1);
  for (Row row = 0; row < cover.rows(); ++row) ++first[cover.kind_of(row) + 1];
  std::partial_sum(first.begin(), first.end(), first.begin());

  std::vector<std::vector<int>> twins(cover.kinds.size());
  const int hole = static_cast<int>(cover.kinds.size()) - 1;
  for (int kind = 0; kind < hole; ++kind) {
    int eldest = 0;
    while (eldest < kind && (twins[eldest].empty() || !are_twins(cover, first, eldest, kind))) {
      ++eldest;
    }
    twins[eldest].push_back(kind);
  }
  twins.back() = {hole};
  return twins;
}

void add_supply(Supply& sum, const Supply& more) {
  sum.min += more.min;
  sum.max = std::min<std::int64_t>(std::int64_t{sum.max} + more.max, unlimited);
}

Supply pooled_supply(const std::vector<Supply>& kinds, const std::vector<int>& pooled) {
  Supply sum{0, 0, kinds[pooled.front()].size};
  for (const int kind : pooled) add_supply(sum, kinds[kind]);
  return sum;
}

std::vector<Supply> pooled_supplies(std::vector<Supply> kinds,
                                    const std::vector<std::vector<int>>& twins) {
  for (const std::vector<int>& pooled : twins) {
    if (pooled.empty()) continue;
    const Supply sum = pooled_supply(kinds, pooled);
    for (const int kind : pooled) kinds[kind] = {0, 0, sum.size};
    kinds[pooled.front()] = sum;
  }
  return kinds;
}

}  // namespace tessera::pack
