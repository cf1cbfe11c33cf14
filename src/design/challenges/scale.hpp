#pragma once

#include <array>
#include <optional>

#include "design/challenges/starts.hpp"
#include "design/challenges/stock.hpp"
#include "tessera/design.hpp"

namespace tessera::design {

/// The efforts at which one puzzle's levels begin. A start is of the top level if it has that
/// level's effort and no piece to spare, and else of the highest other level that it reaches.
class Scale {
 public:
  /// Sets the top level by the sparsest starts of a few solutions, the same for every seed.
  /// Throws Stopped.
  Scale(const Prepared& prepared, const Stock& stock, Finisher& finisher);

  [[nodiscard]] int level_of(const Start& start, Starts& starts) const;

  /// No start of this level lacks so many pieces.
  [[nodiscard]] double too_many_missing(int level) const;

  /// A random start of this level, if a few tries find one. `sparsest` is for the top level.
  std::optional<Start> find(int level, bool sparsest, Starts& starts, Random& random) const;

 private:
  std::array<double, challenge_levels + 1> floor_ = {};  ///< By level.
};

}  // namespace tessera::design
