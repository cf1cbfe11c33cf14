#include "pack/search/clusters/hands.hpp"

#include <algorithm>
#include <cassert>
#include <functional>

#include "pack/counting/integer.hpp"

namespace tessera::pack {

bool Hands::are_few(const Cover& cover) {
  double hands = 1;
  for (const Supply& supply : std::span(cover.kinds).first(cover.kinds.size() - 1)) {
    hands *= 1.0 + supply.max;
    if (hands > max_count) return false;
  }
  return true;
}

Hands::Hands(const Cover& cover) : cover_(cover), strides_(cover.kinds.size() - 1) {
  assert(are_few(cover));
  int hands = 1;
  for (int kind = 0; kind < kinds(); ++kind) {
    strides_[kind] = hands;
    hands *= cover.kinds[kind].max + 1;
  }
  last_open_kind_.assign(hands, none);
  for (int hand = 0; hand < hands; ++hand) {
    std::vector<int>& copies = copies_.emplace_back();
    for (int kind = 0; kind < kinds(); ++kind) {
      copies.push_back(hand / strides_[kind] % (cover.kinds[kind].max + 1));
      if (copies.back() < cover.kinds[kind].max) last_open_kind_[hand] = kind;
    }
  }
}

bool Hands::holds(int hand, int part) const {
  return std::equal(copies_[hand].begin(), copies_[hand].end(), copies_[part].begin(),
                    std::greater_equal());
}

bool Hands::is_allowed(int hand) const {
  int holes = cover_.area;
  for (int kind = 0; kind < kinds(); ++kind) {
    if (copies_[hand][kind] < cover_.kinds[kind].min) return false;
    holes -= copies_[hand][kind] * cover_.kinds[kind].size;
  }
  return holes >= cover_.kinds.back().min && holes <= cover_.kinds.back().max;
}

BigCount Hands::solutions(const std::vector<Sums>& clusters, Watch& watch) const {
  std::vector<Integer> packings(count());  // By hand, as if no cell were required.
  const auto with_rest = [&](const Sums& sums, int hand) {
    watch.step(std::size_t{10} * hand);
    Integer total;
    for (int part = 0; part <= hand; ++part) {
      if (sums[part] != 0 && holds(hand, part)) total += packings[hand - part] * sums[part];
    }
    return total;
  };
  packings[0] = 1;
  for (int hand = 1; hand < count(); ++hand) {
    int kind = 0;
    while (copies_[hand][kind] == 0) ++kind;
    const Integer marked = with_rest(clusters[kind], hand);
    assert(marked >= 0 && marked % copies_[hand][kind] == 0);
    packings[hand] = marked / copies_[hand][kind];
  }
  Integer total;
  for (int hand = 0; hand < count(); ++hand) {
    if (is_allowed(hand)) total += with_rest(clusters.back(), hand);
  }
  return BigCount::parse(total.str()).value();
}

}  // namespace tessera::pack
