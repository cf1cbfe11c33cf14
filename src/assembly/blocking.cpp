#include "assembly/blocking.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace tessera::assembly {
namespace {

constexpr int holds_per_block = 16;
using Block = Hold __attribute__((vector_size(holds_per_block)));

TESSERA_INLINE Block block_at(const Hold* holds) {
  Block block;
  std::memcpy(&block, holds, sizeof block);
  return block;
}

TESSERA_INLINE void put_block(Hold* holds, Block block) {
  std::memcpy(holds, &block, sizeof block);
}

TESSERA_INLINE Hold common_bits(Block block) {
  std::uint64_t halves[2];
  std::memcpy(halves, &block, sizeof block);
  std::uint64_t bits = halves[0] & halves[1];
  for (int shift = 32; shift >= 8; shift /= 2) bits &= bits >> shift;
  return static_cast<Hold>(bits);
}

/// Warshall's algorithm, on the eight graphs and on sixteen columns at once.
TESSERA_INLINE Hold close_graphs(Hold* rows, int size, int stride) {
  const Hold* end = rows + size * stride;
  for (int via = 0; via < size; ++via) {
    for (int column = 0; column < stride; column += holds_per_block) {
      const Block onward = block_at(rows + via * stride + column);
      for (Hold* row = rows; row != end; row += stride) {
        put_block(row + column, block_at(row + column) | (onward & row[via]));
      }
    }
  }
  Block everywhere = block_at(rows);
  for (const Hold* at = rows; at != end; at += holds_per_block) everywhere &= block_at(at);
  return ~common_bits(everywhere);
}

TESSERA_INLINE Hold close_any(Hold* rows, int size, int stride) {
  return stride == holds_per_block ? close_graphs(rows, size, holds_per_block)
                                   : close_graphs(rows, size, stride);
}

Hold close_with(IsaTag<Isa::portable>, Hold* rows, int size, int stride) {
  return close_any(rows, size, stride);
}

#if TESSERA_X86
TESSERA_AVX2 Hold close_with(IsaTag<Isa::avx2>, Hold* rows, int size, int stride) {
  return close_any(rows, size, stride);
}
#endif

}  // namespace

void Blocking::load(std::span<const Body> part) {
  size_ = static_cast<int>(part.size());
  stride_ = (size_ + holds_per_block - 1) / holds_per_block * holds_per_block;
  shapes_.resize(size_);
  state_.resize(size_);
  moved_.resize(size_);
  pairs_.resize(std::max<std::size_t>(pairs_.size(), size_ * size_ / 2 + 1));
  holds_.assign(size_ * stride_, 0xFF);
  for (int first = 0; first < size_; ++first) {
    shapes_[first] = part[first].shape;
    state_[first] = part[first].at;
    for (int second = 0; second < first; ++second) look_at(first, second);
  }
}

inline void Blocking::look_at(int first, int second) {
  const Contact contact =
      contacts_.between(shapes_[first], shapes_[second], state_[first] - state_[second]);
  Hold* holds = holds_.data();
  const int stride = stride_;
  holds[first * stride + second] = contact.on_first;
  holds[second * stride + first] = contact.on_second;
}

void Blocking::move_to(std::span<const Offset> state) {
  // Listing the pairs first spares a branch that no processor could predict.
  Offset* moved = moved_.data();
  Pair* end = pairs_.data();
  for (int first = 0, size = size_; first < size; ++first) {
    const Offset by = moved[first] = state[first] - state_[first];
    state_[first] = state[first];
    for (int second = 0; second < first; ++second) {
      *end = {static_cast<std::uint16_t>(first), static_cast<std::uint16_t>(second)};
      end += moved[second] != by ? 1 : 0;
    }
  }
  for (const Pair* pair = pairs_.data(); pair != end; ++pair) look_at(pair->first, pair->second);
}

Hold Blocking::close() {
  closed_ = holds_;
  const Hold weak =
      dispatch(isa_, [&](auto set) { return close_with(set, closed_.data(), size_, stride_); });
  return weak & (((1 << contacts_.axes()) - 1) * 0x11);
}

std::optional<Exit> Blocking::single_exit() const {
  std::optional<Exit> best;
  int best_direction = 2 * contacts_.axes();
  for (int piece = 0; piece < size_ && best_direction > 0; ++piece) {
    Hold forwards = 0;
    Hold backwards = 0;
    for (int other = 0; other < size_; ++other) {
      if (other == piece) continue;
      forwards |= holds_[piece * stride_ + other];
      backwards |= holds_[other * stride_ + piece];
    }
    for (int direction = 0; direction < best_direction; ++direction) {
      const bool back = direction % 2 == 1;
      if (((back ? backwards : forwards) & in_the_end(direction / 2)) != 0) continue;
      best_direction = direction;
      best = {direction / 2, Side().set(piece)};
      if (back) best->ahead.flip();
    }
  }
  return best;
}

std::optional<Exit> Blocking::find_exit() {
  // The closure's cost grows as the cube.
  const bool is_large = size_ > 2 * holds_per_block;
  if (std::optional<Exit> exit = is_large ? single_exit() : std::nullopt) return exit;
  loose_ = close();
  if ((loose_ & stops_in_the_end) == 0) return std::nullopt;
  if (std::optional<Exit> exit = single_exit()) return exit;

  Exit exit{std::countr_zero(static_cast<unsigned>(loose_ >> 4)), {}};
  for (int piece = 0;; ++piece) {
    for (int other = 0; other < size_; ++other) {
      exit.ahead[other] = (closed_[piece * stride_ + other] & in_the_end(exit.axis)) != 0;
    }
    if (static_cast<int>(exit.ahead.count()) < size_) return exit;
  }
}

Hold Blocking::leads(int piece) const {
  const Hold* row = &closed_[piece * stride_];
  Hold axes = loose_;
  for (int other = 0; other < piece && axes != 0; ++other) axes &= ~row[other];
  for (int other = piece + 1; other < size_ && axes != 0; ++other) {
    axes &= ~row[other] | closed_[other * stride_ + piece];
  }
  return axes;
}

}  // namespace tessera::assembly
