#include "pack/search/memo/state_table.hpp"

#include <utility>

namespace tessera::pack {

void StateTable::grow() {
  slots_ = std::vector<std::uint32_t>();
  slots_.resize(std::size_t{1} << (64 - --shift_));
  entries_.reserve(slots_.size() / 2 * stride());
  for (std::size_t state = 0; state < size_; ++state) {
    std::size_t slot = hash(key(state)) >> shift_;
    while (slots_[slot] != 0) slot = (slot + 1) & (slots_.size() - 1);
    slots_[slot] = static_cast<std::uint32_t>(state + 1);
  }
}

void StateTable::widen() {
  std::vector<Word> wider;
  wider.reserve(slots_.size() / 2 * (stride() + 1));
  for (auto entry = entries_.begin(); entry != entries_.end(); entry += stride()) {
    wider.insert(wider.end(), entry, entry + stride());
    wider.push_back(0);
  }
  entries_ = std::move(wider);
  ++limbs_;
}

}  // namespace tessera::pack
