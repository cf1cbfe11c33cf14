#include "pack/counting/twins.hpp"

#include "pack/model/twins.hpp"

namespace tessera::pack {

std::optional<Pooling> pool_twins(const Cover& cover) {
  std::vector<std::vector<int>> fixed = twins_of(cover);
  BigCount namings(1);
  for (std::vector<int>& twins : fixed) {
    std::erase_if(twins, [&](int kind) {
      return cover.kinds[kind].min != cover.kinds[kind].max || cover.kinds[kind].min == 0;
    });
    if (twins.size() < 2) continue;
    std::vector<int> copies;
    copies.reserve(twins.size());
    for (const int twin : twins) copies.push_back(cover.kinds[twin].min);
    namings = namings.times(BigCount::multinomial(copies));
  }
  Pooling pooling{pooled_supplies(cover.kinds, fixed), std::move(namings)};
  if (pooling.kinds == cover.kinds) return std::nullopt;
  return pooling;
}

}  // namespace tessera::pack
