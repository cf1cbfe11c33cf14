#include "sudoku/variants/digit_sets.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace tessera::sudoku::variants {
namespace {

/// Every set of digits up to a size, in the order of count, total and mask.
class SetTable {
 public:
  explicit SetTable(int size)
      : totals_(least_total(size) + 1), starts_((size + 1) * totals_ + 1), sets_(only(size)) {
    std::vector<int> keys(sets_.size());
    for (Mask set = 1; set < keys.size(); ++set) {
      keys[set] = keys[without_first(set)] + totals_ + first(set) + 1;
    }
    for (const int key : keys) ++starts_[key];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (Mask set = only(size); set-- > 0;) sets_[--starts_[keys[set]]] = set;
  }

  [[nodiscard]] std::span<const std::uint16_t> of(int count, int total) const {
    const int key = count * totals_ + total;
    return std::span(sets_).subspan(starts_[key], starts_[key + 1] - starts_[key]);
  }

 private:
  int totals_;
  std::vector<int> starts_;
  std::vector<std::uint16_t> sets_;
};

template <int Size>
const SetTable& set_table() {
  static const SetTable table(Size);
  return table;
}

}  // namespace

std::span<const std::uint16_t> digit_sets(int size, int count, int total) {
  if (count > size || total < least_total(count) || total > most_total(count, size)) return {};
  const auto sets = (size <= 9 ? set_table<9>() : set_table<16>()).of(count, total);
  if (size == 9) return sets;
  return sets.first(std::lower_bound(sets.begin(), sets.end(), only(size)) - sets.begin());
}

}  // namespace tessera::sudoku::variants
