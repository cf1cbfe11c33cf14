#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace tessera::assembly {

/// Sets of placements that are known to be stuck together. Placements are numbered densely from 0.
///
/// Each set is listed under one of its placements, and moves to one that is absent whenever it is
/// looked at in vain. Neighbouring assemblies differ little, so few sets are looked at for each.
class Knots {
 public:
  /// It forgets them all rather than pass `memory_bytes`.
  explicit Knots(std::size_t memory_bytes) : max_members_(memory_bytes / 16) {}

  /// The cost of a set that is all among these placements, or 0.
  int find_within(std::span<const int> placements);

  /// Its placements must have been given to `find_within`. `cost`, of its proof, is above 0.
  void add(std::span<const int> knot, int cost);

 private:
  std::size_t max_members_;
  std::vector<int> members_;                      ///< Set after set, each ended by minus its cost.
  std::vector<std::vector<std::size_t>> listed_;  ///< By placement: where its sets begin.
  std::vector<std::uint64_t> last_seen_;          ///< By placement: in which call.
  std::uint64_t calls_ = 0;
};

}  // namespace tessera::assembly
