#pragma once

#include <optional>
#include <vector>

#include "pack/counting/big_count.hpp"
#include "pack/model/cover.hpp"

namespace tessera::pack {

/// Twins are kinds with the same rows and a fixed number of copies: one shape under several names.
/// Pooled, the first of them has all their copies and the others have none.
struct Pooling {
  std::vector<Supply> kinds;
  BigCount namings;  ///< Each solution with these supplies stands for so many with the cover's own.
};

/// Nullopt if there are no twins. The last kind is the hole, and is never pooled.
std::optional<Pooling> pool_twins(const Cover& cover);

}  // namespace tessera::pack
