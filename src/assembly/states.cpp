#include "assembly/states.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/random.hpp"
#include "pack/model/watch.hpp"

namespace tessera::assembly {
namespace {

constexpr std::size_t first_capacity = 32;
constexpr std::size_t max_capacity = std::size_t{1} << 30;
/// So much is kept from one search to the next, and is not drawn from the allowance.
constexpr std::int64_t kept_bytes = 1 << 18;
/// Its two slots, and what a search for levels notes about it.
constexpr std::int64_t bytes_beside_a_state = 32;

constexpr auto factors = [] {
  std::array<std::uint64_t, max_pieces> odd{};
  Random random(0);
  for (std::uint64_t& factor : odd) factor = random.next() | 1;
  return odd;
}();

}  // namespace

void States::start(std::span<const Body> part) {
  if (drawn_ > 0) {
    offsets_ = std::vector<Offset>();
    slots_ = std::vector<std::uint64_t>();
    allowance_ += std::exchange(drawn_, 0);
  }
  width_ = static_cast<int>(part.size());
  count_ = 0;
  capacity_ = first_capacity;
  offsets_.resize(std::max(offsets_.size(), capacity_ * width_));
  slots_.assign(2 * capacity_, 0);
  for (int piece = 0; piece < width_; ++piece) offsets_[piece] = part[piece].at;
  keep_if_new();
}

bool States::keep_if_new() {
  const std::span<const Offset> state = (*this)[count_];
  std::uint64_t hash = 0;
  for (int piece = 1; piece < width_; ++piece) hash += state[piece] * factors[piece];
  hash = mix(hash) >> 32;
  const std::size_t last = slots_.size() - 1;
  std::size_t slot = hash & last;
  for (; slots_[slot] != 0; slot = (slot + 1) & last) {
    if (slots_[slot] >> 32 != hash) continue;
    const std::span<const Offset> known = (*this)[static_cast<std::uint32_t>(slots_[slot]) - 1];
    if (std::equal(state.begin(), state.end(), known.begin())) return false;
  }
  slots_[slot] = hash << 32 | ++count_;
  return true;
}

void States::grow() {
  // While it grows, it holds the old states and room for twice as many.
  const std::int64_t bytes =
      3 * static_cast<std::int64_t>(capacity_) * (width_ * 8 + bytes_beside_a_state);
  if (bytes > kept_bytes) {
    const std::int64_t more = bytes - std::exchange(drawn_, bytes);
    const std::int64_t left = allowance_ -= more;
    if (left < 0 || capacity_ == max_capacity) throw pack::Stopped{};
  }
  capacity_ *= 2;
  offsets_.resize(std::max(offsets_.size(), capacity_ * width_));
  const std::vector<std::uint64_t> old =
      std::exchange(slots_, std::vector<std::uint64_t>(2 * capacity_));
  const std::size_t last = slots_.size() - 1;
  for (const std::uint64_t entry : old) {
    if (entry == 0) continue;
    std::size_t slot = (entry >> 32) & last;
    while (slots_[slot] != 0) slot = (slot + 1) & last;
    slots_[slot] = entry;
  }
}

}  // namespace tessera::assembly
