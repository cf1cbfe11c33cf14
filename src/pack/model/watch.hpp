#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include "core/jobs.hpp"

namespace tessera::pack {

/// Ends work that has no partial result, such as laying out a puzzle, when its Control stops it.
/// It never leaves the library.
struct Stopped {};

inline void throw_if_stopped(const Control& control) {
  if (must_stop(control)) throw Stopped{};
}

/// For the result of a function that gives nullopt when it is stopped.
template <class Value>
Value value_or_stop(std::optional<Value> result) {
  if (!result) throw Stopped{};
  return std::move(*result);
}

/// Looks at a Control every millisecond or so of a long loop.
class Watch {
 public:
  explicit Watch(const Control& control) : control_{control.stop, control.deadline} {}

  /// `work` is in cells looked at, or the like. Throws Stopped.
  void step(std::size_t work) {
    work_ += work;
    if (work_ < work_between_looks) return;
    work_ = 0;
    throw_if_stopped(control_);
  }

 private:
  static constexpr std::size_t work_between_looks = 100'000;

  Control control_;
  std::size_t work_ = 0;
};

/// What `work()` returns, or nullopt if it throws Stopped.
template <class Work>
auto unless_stopped(Work work) -> std::optional<decltype(work())> {
  try {
    return work();
  } catch (const Stopped&) {
    return std::nullopt;
  }
}

}  // namespace tessera::pack
