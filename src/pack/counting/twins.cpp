#include "pack/counting/twins.hpp"

#include "pack/model/twins.hpp"

namespace tessera::pack {

std::optional<Pooling> pool_twins(const Cover& cover) {
  Pooling pooling{cover.kinds, BigCount(1)};
  for (std::vector<int>& twins : twins_of(cover)) {
    std::erase_if(twins, [&](int kind) {
      return cover.kinds[kind].min != cover.kinds[kind].max || cover.kinds[kind].min == 0;
    });
    if (twins.size() < 2) continue;
    std::vector<int> copies;
    Supply& pool = pooling.kinds[twins.front()];
    for (const int twin : twins) {
      copies.push_back(cover.kinds[twin].min);
      pooling.kinds[twin].min = pooling.kinds[twin].max = 0;
      pool.min = pool.max += copies.back();
    }
    pooling.namings = pooling.namings.times(BigCount::multinomial(copies));
  }
  if (pooling.kinds == cover.kinds) return std::nullopt;
  return pooling;
}

}  // namespace tessera::pack
