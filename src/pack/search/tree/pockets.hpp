#pragma once

#include <cstdint>
#include <vector>

#include "pack/model/cover.hpp"
#include "pack/search/tree/lanes.hpp"

namespace tessera::pack {

/// Spots one or two empty cells that are walled in, on boards of up to 64 cells. On a flat board
/// nearly half of all nodes have such a pocket, and this test costs far less than expanding them.
///
/// A row that covers a pocket has a pocket among its own cells, so the test is sound when no row
/// has one.
class Pockets {
 public:
  explicit Pockets(const Cover& cover);

  [[nodiscard]] bool apply() const { return !directions_.empty(); }

  /// Each word of `cells` is a set of cells; it becomes zero unless the set has a pocket.
  TESSERA_INLINE void find(Lanes& cells) const {
    const Lanes::Words set = cells.words & board_;
    Lanes::Words one_neighbour{};
    Lanes::Words two_neighbours{};
    for (const auto [distance, from] : directions_) {
      const Lanes::Words ahead = set & (set >> distance) & from;
      const Lanes::Words behind = ahead << distance;
      two_neighbours |= (one_neighbour & (ahead | behind)) | (ahead & behind);
      one_neighbour |= ahead | behind;
    }
    const Lanes::Words ends = one_neighbour & ~two_neighbours;
    Lanes::Words found = set & ~one_neighbour;
    for (const auto [distance, from] : directions_) found |= ends & (ends >> distance) & from;
    cells.words = found;
  }

 private:
  struct Direction {
    std::uint64_t distance;
    std::uint64_t from;  ///< The cells that have a neighbour so much further on.
  };

  std::uint64_t board_ = 0;
  std::vector<Direction> directions_;
};

}  // namespace tessera::pack
