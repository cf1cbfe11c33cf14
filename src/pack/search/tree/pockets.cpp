#include "pack/search/tree/pockets.hpp"

#include <array>

namespace tessera::pack {

Pockets::Pockets(const Cover& cover) {
  if (cover.cells > 64 || cover.neighbours.empty()) return;
  board_ = ~std::uint64_t{0} >> (64 - cover.cells);
  std::array<std::uint64_t, 64> from{};
  for (const auto& [low, high] : cover.neighbours) from[high - low] |= std::uint64_t{1} << low;
  for (std::uint64_t distance = 1; distance < from.size(); ++distance) {
    if (from[distance] != 0) directions_.push_back({distance, from[distance]});
  }
  for (Row row = 0; row < cover.rows() && apply(); ++row) {
    if (cover.kinds[cover.kind_of(row)].max == 0) continue;
    std::uint64_t covered = 0;
    for (const CellIndex cell : cover.cells_of(row)) covered |= std::uint64_t{1} << cell;
    Lanes cells{{covered}};
    find(cells);
    if (cells.words[0] != 0) directions_.clear();
  }
}

}  // namespace tessera::pack
