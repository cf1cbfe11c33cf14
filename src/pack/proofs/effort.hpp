#pragma once

#include <algorithm>
#include <cstdint>

#include "core/jobs.hpp"

namespace tessera::pack {

/// The work that is left to a hunt for a proof. A unit is about one addition.
class Effort {
 public:
  Effort(std::uint64_t units, const Control& control) : left_(units), control_(control) {}

  /// False once there is too little left for this work or any before it, or the Control says stop.
  bool spend(std::uint64_t units) {
    left_ -= std::min(left_, units);
    unpolled_ += units;
    if (unpolled_ > units_between_polls) {
      unpolled_ = 0;
      if (must_stop(control_)) left_ = 0;
    }
    return left_ > 0;
  }

  void limit_to(std::uint64_t units) { left_ = std::min(left_, units); }

  [[nodiscard]] std::uint64_t left() const { return left_; }

 private:
  static constexpr std::uint64_t units_between_polls = 1'000'000;

  std::uint64_t left_;
  std::uint64_t unpolled_ = 0;
  const Control& control_;
};

}  // namespace tessera::pack
