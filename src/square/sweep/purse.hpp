#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <cstring>

#include "square/bitboard.hpp"

namespace tessera::square {

/// A sweep crosses the board in so many stages.
inline constexpr int stage_count = 16;

/// What one cell costs, in two currencies.
struct Fee {
  std::int16_t rationed = 0;
  std::int16_t weighed = 0;
};

/// What may still be spent: rationed fees on the first stage, on the first two, and so on, and in
/// the last place, weighed fees on the whole board.
class alignas(32) Purse {
 public:
  using Amounts = std::array<std::int16_t, stage_count>;

  Purse() = default;
  ~Purse() = default;
  explicit Purse(const Amounts& amounts) { std::memcpy(&lanes_, &amounts, sizeof lanes_); }
  // As for Bitboard, GCC would copy it in small pieces.
  TESSERA_INLINE Purse(const Purse& other) : lanes_(other.lanes_) {}
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment,modernize-use-equals-default)
  TESSERA_INLINE Purse& operator=(const Purse& other) {
    lanes_ = other.lanes_;
    return *this;
  }

  /// Pays `fee` for a cell in each of these stages. Fees are small enough for 16 bits to hold the
  /// result, unless the purse was overdrawn before.
  template <class... Stages>
  TESSERA_INLINE void pay(Fee fee, Stages... stages) {
    assert(!overdrawn() && fee.rationed >= 0 && fee.weighed >= 0);
    constexpr Lanes last = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1};
    const Lanes fees = ((Lanes{} + fee.rationed) & ~last) | ((Lanes{} + fee.weighed) & last);
    Lanes cells{};
    (add_from(stages, cells), ...);
    lanes_ -= fees * cells;
  }

  /// Keeps the larger of each amount.
  TESSERA_INLINE void top_up(const Purse& other) {
    lanes_ = lanes_ > other.lanes_ ? lanes_ : other.lanes_;
  }

  [[nodiscard]] TESSERA_INLINE bool overdrawn() const {
    using Words [[gnu::vector_size(32)]] = std::uint64_t;
    auto any = Words(lanes_);
    any |= TESSERA_SHUFFLE(any, any, 2, 3, 0, 1);
    any |= TESSERA_SHUFFLE(any, any, 1, 0, 3, 2);
    return (any[0] & 0x8000'8000'8000'8000) != 0;
  }

  /// For all stages but the last.
  [[nodiscard]] TESSERA_INLINE int ration_left() const { return lanes_[stage_count - 2]; }
  [[nodiscard]] TESSERA_INLINE int weight_left() const { return lanes_[stage_count - 1]; }

 private:
  using Lanes [[gnu::vector_size(32)]] = std::int16_t;

  /// Adds 1 to the lanes from `stage` on.
  TESSERA_INLINE static void add_from(unsigned stage, Lanes& sum) {
    alignas(64) static constexpr std::array<std::int16_t, 2 * stage_count> step = [] {
      std::array<std::int16_t, 2 * stage_count> all{};
      for (int i = stage_count; i < 2 * stage_count; ++i) all[i] = 1;
      return all;
    }();
    assert(stage < stage_count);
    Lanes ones;
    std::memcpy(&ones, &step[stage_count - stage], sizeof ones);
    sum += ones;
  }

  Lanes lanes_;
};

}  // namespace tessera::square
