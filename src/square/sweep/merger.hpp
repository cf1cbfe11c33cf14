#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "square/sweep/state.hpp"

namespace tessera::square {

/// Merges the states of a level that have the same free cells and pieces. Sound because the merged
/// state may spend what either could. A twin that is missed only costs time, so the table keeps
/// just the last state with each hash, and is never cleared.
template <class Board>
class Merger {
 public:
  void expect(std::size_t states) {
    mask_ = std::bit_ceil(2 * states) - 1;
    if (slots_.size() <= mask_) slots_.resize(mask_ + 1);
  }

  /// Returns the state's hash, and starts to fetch what `add` will need.
  [[nodiscard]] TESSERA_INLINE std::uint32_t prepare(const State<Board>& state) const {
    const std::uint32_t hash = state.free.hash(state.pieces + state.route);
    __builtin_prefetch(&slots_[hash & mask_]);
    return hash;
  }

  /// Returns the index in `kept` of the state or its twin.
  TESSERA_INLINE std::uint32_t add(const State<Board>& state, std::uint32_t hash,
                                   std::vector<State<Board>>& kept) {
    Slot& slot = slots_[hash & mask_];
    if (slot.hash == hash && slot.index < kept.size() && are_twins(kept[slot.index], state)) {
      kept[slot.index].purse.top_up(state.purse);
    } else {
      slot = {hash, static_cast<std::uint32_t>(kept.size())};
      kept.push_back(state);
    }
    return slot.index;
  }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t index = 0;
  };

  TESSERA_INLINE static bool are_twins(const State<Board>& a, const State<Board>& b) {
    return a.pieces == b.pieces && a.route == b.route &&
           (a.free.without(b.free) | b.free.without(a.free)).empty();
  }

  std::vector<Slot> slots_;
  std::size_t mask_ = 0;
};

}  // namespace tessera::square
