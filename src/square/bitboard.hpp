#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "core/cpu.hpp"

#if defined(__clang__)
#define TESSERA_SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define TESSERA_SHUFFLE(a, b, ...) __builtin_shuffle(a, b, decltype(a){__VA_ARGS__})
#endif

namespace tessera::square {

static_assert(std::endian::native == std::endian::little);

/// A set of cells on a board of up to 16x16 (16-bit rows) or 32x32 (32-bit rows). A cell's index is
/// `row * size + column`. The compiler's vector type makes the small one a single AVX2 register.
template <class Row>
class alignas(32) Bitboard {
 public:
  static constexpr int size = 8 * sizeof(Row);
  static constexpr int word_count = size * size / 64;

  /// A set of cells in a form that can be made at compile time, with empty rows above it so that it
  /// can be moved down by reading from an earlier row.
  class Pattern {
   public:
    /// The cells for which `has(row, column)` is true.
    template <class Predicate>
    static constexpr Pattern where(Predicate has) {
      Pattern pattern;
      for (int cell = 0; cell < size * size; ++cell) {
        if (has(cell / size, cell % size)) pattern.add(cell / size, cell % size);
      }
      return pattern;
    }

    constexpr void add(int row, int column) { rows_[size + row] |= Row{1} << column; }

    /// Moved so that its top left corner is on `cell`.
    [[nodiscard]] TESSERA_INLINE Bitboard at(unsigned cell) const {
      assert(cell < size * size);
      return from_rows(&rows_[size - cell / size]).right(static_cast<int>(cell % size));
    }

   private:
    std::array<Row, 2 * size> rows_{};
  };

  // GCC copies an aggregate in pieces of 8 and 16 bytes, which stalls the 32-byte load after it.
  Bitboard() = default;
  ~Bitboard() = default;
  TESSERA_INLINE Bitboard(const Bitboard& other) { *this = other; }
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it owns nothing.
  TESSERA_INLINE Bitboard& operator=(const Bitboard& other) {
    for (int i = 0; i < part_count; ++i) parts_[i] = other.parts_[i];
    return *this;
  }

  static Bitboard square(int side) {
    assert(side >= 0 && side <= size);
    std::array<Row, size> rows{};
    for (int row = 0; row < side; ++row) rows[row] = static_cast<Row>((1ULL << side) - 1);
    return from_rows(rows.data());
  }

  [[nodiscard]] TESSERA_INLINE static Bitboard only(int cell) {
    static constexpr Pattern dot =
        Pattern::where([](int row, int column) { return row + column == 0; });
    return dot.at(cell);
  }

  TESSERA_INLINE Bitboard operator&(const Bitboard& other) const {
    return zip(other, [](Lanes& a, const Lanes& b) { a &= b; });
  }
  TESSERA_INLINE Bitboard operator|(const Bitboard& other) const {
    return zip(other, [](Lanes& a, const Lanes& b) { a |= b; });
  }
  [[nodiscard]] TESSERA_INLINE Bitboard without(const Bitboard& other) const {
    return zip(other, [](Lanes& a, const Lanes& b) { a &= ~b; });
  }
  TESSERA_INLINE Bitboard& operator&=(const Bitboard& other) { return *this = *this & other; }
  TESSERA_INLINE Bitboard& operator|=(const Bitboard& other) { return *this = *this | other; }

  TESSERA_INLINE void clear() {
    for (Lanes& part : parts_) part = Lanes{};
  }

  // Every cell moved; those that leave the board are lost.
  [[nodiscard]] TESSERA_INLINE Bitboard left(int steps) const {
    assert(steps >= 0 && steps < size);
    return zip(*this, [steps](Lanes& a, const Lanes&) { a = Lanes(Rows(a) >> steps); });
  }
  [[nodiscard]] TESSERA_INLINE Bitboard right(int steps) const {
    assert(steps >= 0 && steps < size);
    return zip(*this, [steps](Lanes& a, const Lanes&) { a = Lanes(Rows(a) << steps); });
  }
  [[nodiscard]] TESSERA_INLINE Bitboard up() const {
    Bitboard moved;
    for (int i = 0; i < part_count; ++i) {
      const Lanes here = parts_[i];
      const Lanes below = i + 1 < part_count ? parts_[(i + 1) % part_count] : Lanes{};
      moved.parts_[i] = here >> size | TESSERA_SHUFFLE(here, below, 1, 2, 3, 4) << (64 - size);
    }
    return moved;
  }
  [[nodiscard]] TESSERA_INLINE Bitboard down() const {
    Bitboard moved;
    for (int i = 0; i < part_count; ++i) {
      const Lanes here = parts_[i];
      const Lanes above = i > 0 ? parts_[(i + part_count - 1) % part_count] : Lanes{};
      moved.parts_[i] = here << size | TESSERA_SHUFFLE(above, here, 3, 4, 5, 6) >> (64 - size);
    }
    return moved;
  }

  [[nodiscard]] TESSERA_INLINE std::uint64_t word(unsigned index) const {
    return parts_[index / 4][index % 4];
  }
  [[nodiscard]] TESSERA_INLINE bool has(unsigned cell) const {
    assert(cell < size * size);
    return (word(cell / 64) >> (cell % 64) & 1) != 0;
  }
  [[nodiscard]] TESSERA_INLINE bool empty() const {
    Lanes any = parts_[0];
    for (int i = 1; i < part_count; ++i) any |= parts_[i];
    any |= TESSERA_SHUFFLE(any, any, 2, 3, 0, 1);
    any |= TESSERA_SHUFFLE(any, any, 1, 0, 3, 2);
    return any[0] == 0;
  }
  [[nodiscard]] TESSERA_INLINE int count() const {
    int cells = 0;
    for (int i = 0; i < word_count; ++i) cells += std::popcount(word(i));
    return cells;
  }

  [[nodiscard]] TESSERA_INLINE std::uint32_t hash(std::uint64_t seed) const {
    for (int i = 0; i < word_count; ++i)
      seed = (std::rotl(seed, 29) ^ word(i)) * 0x9e3779b97f4a7c15;
    return static_cast<std::uint32_t>(((seed ^ seed >> 32) * 0xbf58476d1ce4e5b9) >> 32);
  }

  /// The first cell in reading order, of a set that is not empty.
  [[nodiscard]] TESSERA_INLINE int first() const {
    assert(!empty());
    unsigned occupied = 0;
    for (int i = 0; i < word_count; ++i) occupied |= static_cast<unsigned>(word(i) != 0) << i;
    const int index = std::countr_zero(occupied);
    return 64 * index + std::countr_zero(word(index));
  }

  /// The cells that come before `cell` in reading order.
  [[nodiscard]] Bitboard before(int cell) const {
    assert(cell >= 0 && cell < size * size);
    std::array<Row, size> rows{};
    for (int row = 0; row < cell / size; ++row) rows[row] = static_cast<Row>(~Row{0});
    rows[cell / size] = static_cast<Row>((Row{1} << (cell % size)) - 1);
    return *this & from_rows(rows.data());
  }

  /// Calls `visit(cell)` for each cell in reading order, until it returns true.
  template <class Visit>
  TESSERA_INLINE void until(Visit visit) const {
    // One loop for all words, as each loop's end costs a mispredicted branch.
    std::array<std::uint64_t, word_count> words;
    unsigned occupied = 0;
    for (int i = 0; i < word_count; ++i) {
      words[i] = word(i);
      occupied |= static_cast<unsigned>(words[i] != 0) << i;
    }
    while (occupied != 0) {
      const int index = std::countr_zero(occupied);
      const std::uint64_t bits = words[index];
      words[index] = bits & (bits - 1);
      occupied &= occupied - static_cast<unsigned>((bits & (bits - 1)) == 0);
      if (visit(64 * index + std::countr_zero(bits))) return;
    }
  }

  /// Calls `visit(cell)` for each cell in reading order.
  template <class Visit>
  TESSERA_INLINE void for_each(Visit visit) const {
    until([&](int cell) TESSERA_INLINE_LAMBDA {
      visit(cell);
      return false;
    });
  }

  [[nodiscard]] TESSERA_INLINE std::array<Row, size> rows() const {
    std::array<Row, size> all;
    for (int i = 0; i < part_count; ++i) {
      const Lanes part = parts_[i];
      std::memcpy(&all[i * rows_a_part], &part, sizeof part);
    }
    return all;
  }

 private:
  using Lanes [[gnu::vector_size(32)]] = std::uint64_t;
  using Rows [[gnu::vector_size(32)]] = Row;
  static constexpr int part_count = word_count / 4;
  static constexpr int rows_a_part = size / part_count;

  TESSERA_INLINE static Bitboard from_rows(const Row* rows) {
    Bitboard board;
    for (int i = 0; i < part_count; ++i) {
      Lanes part;
      std::memcpy(&part, rows + i * rows_a_part, sizeof part);
      board.parts_[i] = part;
    }
    return board;
  }

  template <class Operation>
  [[nodiscard]] TESSERA_INLINE Bitboard zip(const Bitboard& other, Operation operation) const {
    Bitboard result;
    for (int i = 0; i < part_count; ++i) {
      Lanes value = parts_[i];
      operation(value, other.parts_[i]);
      result.parts_[i] = value;
    }
    return result;
  }

  Lanes parts_[part_count];  ///< Left unset unless value-initialised.
};

using SmallBoard = Bitboard<std::uint16_t>;
using WideBoard = Bitboard<std::uint32_t>;

}  // namespace tessera::square
