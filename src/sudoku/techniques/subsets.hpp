#pragma once

#include <span>

#include "sudoku/mask.hpp"

namespace tessera::sudoku::techniques {

/// What a subset is made of: `count` sets that, with `start`, have `width` members between them.
struct SubsetShape {
  int count = 0;
  int width = 0;
  Mask start = 0;
  Mask barred = 0;  ///< Indices of sets that may not be chosen.
};

namespace detail {

template <class Visit>
bool extend_subset(std::span<const Mask> sets, Mask open, int needed, int width, Mask chosen,
                   Mask members, Visit& visit) {
  if (needed == 0) return size_of(members) == width && visit(chosen, members);
  for (int spare = size_of(open) - needed; spare >= 0; --spare) {
    const int index = first(open);
    open = without_first(open);
    const Mask wider = members | sets[index];
    if (size_of(wider) <= width &&
        extend_subset(sets, open, needed - 1, width, chosen | only(index), wider, visit)) {
      return true;
    }
  }
  return false;
}

}  // namespace detail

/// Calls `visit(chosen indices, their members)` for each choice of non-empty `sets` that has the
/// shape, until it returns true. Subsets, fish and large wings are all this one search.
template <class Visit>
bool find_subset(std::span<const Mask> sets, SubsetShape shape, Visit visit) {
  Mask open = 0;
  for (int index = 0; index < static_cast<int>(sets.size()); ++index) {
    const bool fits = sets[index] != 0 && size_of(sets[index] | shape.start) <= shape.width;
    open |= static_cast<Mask>(fits) << index;
  }
  return detail::extend_subset(sets, open & ~shape.barred, shape.count, shape.width, 0, shape.start,
                               visit);
}

}  // namespace tessera::sudoku::techniques
