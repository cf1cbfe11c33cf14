#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

namespace tessera::pack {

/// States, each with the number of ways to reach it, kept in the order in which they first came.
/// Counts take as many 64-bit limbs as the largest needs.
class StateTable {
 public:
  using Word = std::uint64_t;

  explicit StateTable(int key_words) : key_words_(key_words) {}

  static std::uint64_t hash(std::span<const Word> key) {
    std::uint64_t mixed = 0;
    for (const Word word : key) {
      mixed = (mixed ^ word) * 0x9e3779b97f4a7c15;
      mixed = (mixed ^ (mixed >> 32)) * 0xd6e8feb86659fd93;
    }
    return mixed;
  }

  /// Returns the number of the state.
  std::size_t add(std::span<const Word> key, std::uint64_t key_hash, std::span<const Word> ways) {
    assert(key.size() == key_words_ && key_hash == hash(key));
    if (2 * size_ >= slots_.size()) grow();
    while (limbs_ < ways.size()) widen();
    const std::size_t state = find_or_insert(key, key_hash);
    Word* sum = &entries_[state * stride() + key_words_];
    bool carry = false;
    for (std::size_t limb = 0; limb < limbs_; ++limb) {
      const bool first = __builtin_add_overflow(sum[limb], Word{carry}, &sum[limb]);
      carry = __builtin_add_overflow(sum[limb], limb < ways.size() ? ways[limb] : 0, &sum[limb]);
      carry |= first;
    }
    if (carry) {
      widen();
      entries_[(state + 1) * stride() - 1] = 1;
    }
    return state;
  }

  /// These start to fetch what `add` will look at, first and second, for a key with this hash.
  void prefetch_slot(std::uint64_t key_hash) const {
    if (size_ > 0) __builtin_prefetch(&slots_[key_hash >> shift_]);
  }
  void prefetch_entry(std::uint64_t key_hash) const {
    if (size_ > 0) __builtin_prefetch(key(std::max(slots_[key_hash >> shift_], 1U) - 1).data());
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::span<const Word> key(std::size_t state) const {
    assert(state < size_);
    return {&entries_[state * stride()], key_words_};
  }
  [[nodiscard]] std::span<const Word> ways(std::size_t state) const {
    return {&entries_[state * stride() + key_words_], limbs_};
  }

  [[nodiscard]] std::size_t bytes() const {
    return entries_.capacity() * sizeof(Word) + slots_.capacity() * sizeof(std::uint32_t);
  }

 private:
  [[nodiscard]] std::size_t stride() const { return key_words_ + limbs_; }

  std::size_t find_or_insert(std::span<const Word> wanted, std::uint64_t key_hash) {
    const auto same = [](Word a, Word b) { return a == b; };
    std::size_t slot = key_hash >> shift_;
    for (; slots_[slot] != 0; slot = (slot + 1) & (slots_.size() - 1)) {
      const std::size_t state = slots_[slot] - 1;
      if (std::equal(wanted.begin(), wanted.end(), key(state).begin(), same)) return state;
    }
    for (const Word word : wanted) entries_.push_back(word);
    for (std::size_t limb = 0; limb < limbs_; ++limb) entries_.push_back(0);
    slots_[slot] = static_cast<std::uint32_t>(++size_);
    return size_ - 1;
  }

  void grow();
  void widen();

  std::size_t key_words_;
  std::size_t limbs_ = 1;
  std::size_t size_ = 0;
  int shift_ = 62;
  std::vector<Word> entries_;
  std::vector<std::uint32_t> slots_;  ///< A state's number from 1, or 0.
};

}  // namespace tessera::pack
