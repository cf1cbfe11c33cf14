#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pack/proofs/areas.hpp"
#include "pack/proofs/effort.hpp"
#include "pack/proofs/room.hpp"
#include "tessera/refutation.hpp"

// A packing covers each cell of a room once, so whatever the cells weigh, its pieces and holes take
// exactly the room's total. Every colouring and every bound rests on the whole-number sums in this
// file: how the weights were found affects only the speed.

namespace tessera::pack {

/// What one copy takes: from `least` to `most`, by multiples of `step`.
struct Take {
  std::int64_t least = 0;
  std::int64_t most = 0;
  std::int64_t step = 0;

  /// Allows for what `other` takes too.
  void widen(const Take& other);
};

struct Sums {
  std::int64_t total = 0;
  std::vector<Take> takes;  ///< For each pool.
};

struct Weighing {
  std::string colouring;  ///< Its name, if it is one.
  std::vector<int> weights;
  Sums sums;
};

/// The weight of some runs, from the running sums of the weights.
template <class Number>
Number weight_of(std::span<const Run> runs, const std::vector<Number>& before) {
  Number weight = 0;
  for (const Run run : runs) weight += before[run.end] - before[run.begin];
  return weight;
}

Weighing weigh(const Room& room, std::vector<int> weights, std::string colouring = "");

/// What the pieces take is known modulo this.
std::int64_t modulus_of(const Sums& sums, const Counts& counts);

/// How these copies must miss the total, if they must.
std::optional<Evidence::Rule> broken_rule(const Sums& sums, const Counts& counts);

/// `weighing` if it breaks a rule. Or else, where counts are open, the same scaled and shifted
/// until one piece takes nothing, which brings the area into the sums.
std::optional<Weighing> as_proof(const Weighing& weighing, const Counts& counts, Effort& effort);

}  // namespace tessera::pack
