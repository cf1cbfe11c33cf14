#pragma once

#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

#include "assembly/contacts.hpp"

namespace tessera::assembly {

/// Bytes that the searches of all threads draw on, so that one large search may have them all.
using Allowance = std::atomic<std::int64_t>;

/// The states of a part that a search has met, numbered in that order. A state is where each piece
/// lies, and those that differ only by a shift of the whole part are one.
class States {
 public:
  explicit States(Allowance& allowance) : allowance_(allowance) {}
  States(const States&) = delete;
  States& operator=(const States&) = delete;
  ~States() { allowance_ += drawn_; }

  /// Forgets all but the state that the part is in.
  void start(std::span<const Body> part);

  /// Adds the state `from` with the pieces for which `slides` holds moved `by` so much. Returns
  /// whether that is new. Throws pack::Stopped when the allowance is spent.
  template <class Slides>
  bool add(std::size_t from, Offset by, Slides slides) {
    if (count_ == capacity_) grow();
    const Offset* before = &offsets_[from * width_];
    Offset* after = &offsets_[count_ * width_];
    const Offset shift = by * slides(0);
    for (int piece = 0; piece < width_; ++piece) {
      after[piece] = before[piece] + by * slides(piece) - shift;
    }
    return keep_if_new();
  }

  [[nodiscard]] std::size_t size() const { return count_; }

  /// Until the next `add`.
  [[nodiscard]] std::span<const Offset> operator[](std::size_t number) const {
    return {&offsets_[number * width_], static_cast<std::size_t>(width_)};
  }

 private:
  /// Looks at the state just past the last.
  bool keep_if_new();
  void grow();

  Allowance& allowance_;
  std::int64_t drawn_ = 0;
  int width_ = 0;
  std::size_t count_ = 0;
  std::size_t capacity_ = 0;
  std::vector<Offset> offsets_;
  std::vector<std::uint64_t> slots_;  ///< Half of a hash, and a state's number plus 1; or 0.
};

}  // namespace tessera::assembly
