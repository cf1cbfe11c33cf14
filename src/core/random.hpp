#pragma once

#include <cassert>
#include <cstdint>
#include <iterator>
#include <utility>

namespace tessera {

/// Scrambles 64 bits, one to one (the finaliser of SplitMix64).
constexpr std::uint64_t mix(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

/// SplitMix64. The standard library's distributions and shuffle differ between vendors; a seed
/// given to this one means the same everywhere.
class Random {
 public:
  /// Streams of one seed are independent: give each job its own.
  explicit constexpr Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(mix(seed + step) ^ mix(~stream * step)) {}

  constexpr std::uint64_t next() { return mix(state_ += step); }

  /// From 0 to `bound` - 1, with a bias below `bound` / 2^32.
  constexpr int below(int bound) {
    assert(bound > 0);
    return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
  }

  /// From `low` to `high`, both included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }

  template <class Items>
  constexpr void shuffle(Items&& items) {
    for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  static constexpr std::uint64_t step = 0x9e3779b97f4a7c15;
  std::uint64_t state_;
};

}  // namespace tessera
