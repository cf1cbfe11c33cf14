#pragma once

#include <optional>
#include <vector>

#include "pack/proofs/examiner.hpp"

namespace tessera::pack {

/// A proof that rooms together need more of some pieces than there are, or hold fewer.
struct Contest {
  Evidence::Contest terms;
  std::vector<Finding> findings;  ///< One for each room that counts.
};

/// `rooms` are those of `board`.
std::optional<Contest> find_contest(const Room& board, const std::vector<Room>& rooms, Means means,
                                    Examiner& examiner);

/// The copies that a contest's finding shows its room to need at least, or to hold at most.
int limit_of(const Finding& finding);

}  // namespace tessera::pack
