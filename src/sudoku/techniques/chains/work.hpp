#pragma once

#include <cstdint>

#include "core/jobs.hpp"

namespace tessera::sudoku::techniques {

/// How many more facts the chains may derive. A stop spends all that is left.
class Work {
 public:
  /// `control` must outlive the work.
  Work(std::int64_t facts, const Control& control)
      : left_(facts), next_poll_(facts), control_(control) {}

  [[nodiscard]] bool is_spent() const { return left_ <= 0; }

  void spend(std::int64_t facts) {
    left_ -= facts;
    if (left_ > next_poll_) return;
    next_poll_ = left_ - facts_between_polls;
    if (must_stop(control_)) left_ = 0;
  }

 private:
  static constexpr std::int64_t facts_between_polls = 20'000;

  std::int64_t left_;
  std::int64_t next_poll_;
  const Control& control_;
};

}  // namespace tessera::sudoku::techniques
