#pragma once

#include <optional>

#include "pack/counting/plan.hpp"

namespace tessera::pack {

/// A mean of samples, with its 95% confidence interval.
struct Interval {
  double mean = 0;
  double low = 0;
  double high = 0;
};

struct Estimate {
  Interval solutions;
  /// On the threads asked for. Unknown for a long count by memo, which does not follow the tree.
  std::optional<Interval> seconds;
  bool at_most = false;  ///< The memo will be tried, and may take far less than `seconds`.
};

/// Takes a second or two. Nullopt if `control` stops it.
std::optional<Estimate> estimate(const Plan& plan, const Control& control);

}  // namespace tessera::pack
