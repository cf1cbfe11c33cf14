#include "pack/proofs/areas.hpp"

#include <algorithm>
#include <bitset>
#include <map>

#include "pack/model/limits.hpp"

namespace tessera::pack {
namespace {

using Areas = std::bitset<max_board_cells + 1>;

/// The copies of all the pools of one size together.
struct Copies {
  std::int64_t min = 0;
  std::int64_t max = 0;
};

using BySize = std::map<int, Copies>;

BySize by_size(const Counts& counts) {
  BySize sizes;
  for (const Supply& supply : counts) {
    sizes[supply.size].min += supply.min;
    sizes[supply.size].max += supply.max;
  }
  return sizes;
}

/// Right up to `area`.
Areas areas_without(const BySize& sizes, int left_out, int area) {
  Areas areas = 1;
  for (const auto& [size, copies] : sizes) {
    if (size == left_out) continue;
    areas <<= copies.min * size;
    std::int64_t extra = std::min<std::int64_t>(copies.max, area / size) - copies.min;
    for (std::int64_t batch = 1; extra > 0; extra -= batch, batch *= 2) {
      areas |= areas << std::min(batch, extra) * size;
    }
  }
  return areas;
}

}  // namespace

bool can_make_area(const Counts& counts, int area) {
  return std::all_of(counts.begin(), counts.end(), [](Supply s) { return s.min <= s.max; }) &&
         areas_without(by_size(counts), 0, area)[area];
}

std::optional<Counts> narrowed_to_area(Counts counts, int area) {
  if (!can_make_area(counts, area)) return std::nullopt;
  const BySize sizes = by_size(counts);
  for (const auto& [size, copies] : sizes) {
    if (copies.min == copies.max) continue;
    const Areas others = areas_without(sizes, size, area);
    Copies possible{copies.min, std::min<std::int64_t>(copies.max, area / size)};
    while (!others[area - possible.min * size]) ++possible.min;
    while (!others[area - possible.max * size]) --possible.max;
    for (Supply& supply : counts) {
      if (supply.size != size) continue;
      const std::int64_t least = possible.min - (copies.max - supply.max);
      const std::int64_t most = possible.max - (copies.min - supply.min);
      supply.min = std::max<std::int64_t>(supply.min, least);
      supply.max = std::min<std::int64_t>(supply.max, most);
    }
  }
  return counts;
}

std::uint64_t narrowing_work(const Counts& counts) {
  const std::uint64_t sizes = by_size(counts).size();
  return (sizes + 1) * (500 * sizes + 10 * counts.size());
}

}  // namespace tessera::pack
