#pragma once

#include <optional>

#include "pack/proofs/weighing.hpp"

namespace tessera::pack {

/// A bound on the copies of some pools in one room.
struct Supposition {
  std::vector<int> pools;  ///< By their numbers. Only one if `min` is above 0.
  int min = 0;
  int max = unlimited;

  [[nodiscard]] Supply applied_to(Supply supply, const Pool& pool) const;
};

/// A proof that a room cannot be filled as supposed.
struct Finding {
  const Room* room = nullptr;
  Supposition supposed;
  Counts counts;
  std::optional<Weighing> weighing;  ///< None when the area is enough.
};

/// All that a room's rule uses of a weight from `least` to `most`: one end, or its remainder.
std::int64_t part_played(const Evidence::Room& room, std::int64_t least, std::int64_t most);

/// A finding for a reader: with the puzzle's own counts wherever they will do, and with pieces that
/// play the same part in one share.
Evidence::Room simplified(Finding finding);

}  // namespace tessera::pack
