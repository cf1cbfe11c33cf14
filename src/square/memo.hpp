#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "square/bitboard.hpp"

namespace tessera::square {

/// A set of refuted states under exact keys. It starts small, and forgets everything when full.
///
/// Keys are appended to a log and found through a table of their hashes, so that a miss, the usual
/// case, touches one cache line.
template <class Board>
class Memo {
 public:
  struct Key {
    std::array<std::uint64_t, Board::word_count + 1> words;
    friend bool operator==(const Key&, const Key&) = default;
  };

  explicit Memo(std::size_t bytes)
      : capacity_(std::clamp<std::size_t>(bytes / bytes_a_key, block_keys, std::size_t{1} << 26)) {}

  /// `supply` is a number that tells apart all the supplies that this memo will see.
  TESSERA_INLINE static Key key_of(const Board& free, std::uint64_t supply) {
    Key key;
    for (int i = 0; i < Board::word_count; ++i) key.words[i] = free.word(i);
    key.words[Board::word_count] = supply;
    return key;
  }

  TESSERA_INLINE static std::uint32_t hash_of(const Board& free, std::uint64_t supply) {
    return free.hash(supply) | 1U << 31;
  }

  TESSERA_INLINE void prefetch(std::uint32_t hash) const {
    __builtin_prefetch(&slots_[hash & mask_]);
  }

  [[nodiscard]] TESSERA_INLINE bool contains(const Key& key, std::uint32_t hash) const {
    for (std::size_t at = hash & mask_; slots_[at].hash != 0; at = (at + 1) & mask_) {
      if (slots_[at].hash == hash && stored(slots_[at].index) == key) return true;
    }
    return false;
  }

  TESSERA_INLINE void add(const Key& key, std::uint32_t hash) {
    if (size_ % block_keys == 0) make_room();
    stored(size_) = key;
    link({hash, size_++});
  }

  void clear() {
    slots_.assign(1, Slot{});
    mask_ = 0;
    size_ = 0;
  }

 private:
  struct Slot {
    std::uint32_t hash = 0;  ///< 0 marks an empty slot.
    std::uint32_t index = 0;
  };

  static constexpr std::uint32_t block_keys = 256;
  /// Up to four slots a key, and two more while the table doubles.
  static constexpr std::size_t bytes_a_key = sizeof(Key) + 6 * sizeof(Slot);

  [[nodiscard]] TESSERA_INLINE Key& stored(std::uint32_t index) const {
    return (*blocks_[index / block_keys])[index % block_keys];
  }

  TESSERA_INLINE void link(Slot slot) {
    std::size_t at = slot.hash & mask_;
    while (slots_[at].hash != 0) at = (at + 1) & mask_;
    slots_[at] = slot;
  }

  [[gnu::noinline]] void make_room() {
    if (size_ + block_keys > capacity_) clear();
    if (blocks_.size() <= size_ / block_keys) blocks_.emplace_back(new Block);
    if (2 * (size_ + block_keys) <= slots_.size()) return;

    std::vector<Slot> old(std::max<std::size_t>(2 * slots_.size(), 2 * block_keys));
    old.swap(slots_);
    mask_ = slots_.size() - 1;
    for (const Slot& slot : old) {
      if (slot.hash != 0) link(slot);
    }
  }

  using Block = std::array<Key, block_keys>;

  std::size_t capacity_;
  std::uint32_t size_ = 0;
  std::size_t mask_ = 0;
  std::vector<Slot> slots_{1};
  std::vector<std::unique_ptr<Block>> blocks_;
};

}  // namespace tessera::square
