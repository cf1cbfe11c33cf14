#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

// The search is compiled once for each instruction set, so all that it calls must be inlined.
#define TESSERA_INLINE [[gnu::always_inline]] inline

namespace tessera::square {

static_assert(std::endian::native == std::endian::little);

/// A set of cells on a board of up to 16x16 (16-bit rows) or 32x32 (32-bit rows). A cell's index is
/// `row * size + column`. The compiler's vector type makes the small one a single AVX2 register.
template <class Row>
class alignas(32) Bitboard {
 public:
  using RowBits = Row;
  static constexpr int size = 8 * sizeof(Row);
  static constexpr int word_count = size * size / 64;

  /// The cells for which `has(row, column)` is true.
  template <class Predicate>
  static constexpr Bitboard where(Predicate has) {
    Bitboard board{};
    for (int cell = 0; cell < size * size; ++cell) {
      if (has(cell / size, cell % size)) board.words_[cell / 64] |= std::uint64_t{1} << (cell % 64);
    }
    return board;
  }

  static Bitboard square(int side) {
    std::array<Row, size> rows{};
    for (int row = 0; row < side; ++row)
      rows[row] = static_cast<Row>((std::uint64_t{1} << side) - 1);
    Bitboard board;
    std::memcpy(board.words_.data(), rows.data(), sizeof rows);
    return board;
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
  TESSERA_INLINE bool operator==(const Bitboard& other) const {
    return zip(other, [](Lanes& a, const Lanes& b) { a ^= b; }).empty();
  }

  TESSERA_INLINE void clear() {
    for (int part = 0; part < word_count / 4; ++part) lanes(part) = Lanes{};
  }

  // Every cell moved so many steps; those that leave the board are lost.
  [[nodiscard]] TESSERA_INLINE Bitboard left(int steps) const {
    return zip(*this, [steps](Lanes& a, const Lanes&) { a = Lanes(Rows(a) >> steps); });
  }
  [[nodiscard]] TESSERA_INLINE Bitboard right(int steps) const {
    return zip(*this, [steps](Lanes& a, const Lanes&) { a = Lanes(Rows(a) << steps); });
  }
  [[nodiscard]] TESSERA_INLINE Bitboard up() const {
    Bitboard next;
    if constexpr (word_count == 4) {
      const Lanes& a = lanes(0);
      next.lanes(0) = Lanes{a[1], a[2], a[3], a[0]} & Lanes{~0ULL, ~0ULL, ~0ULL, 0};
    } else {
      next.clear();
      std::memcpy(next.words_.data(), words_.data() + 1, sizeof words_ - 8);
    }
    return zip(next, [](Lanes& a, const Lanes& b) { a = a >> size | b << (64 - size); });
  }
  [[nodiscard]] TESSERA_INLINE Bitboard down() const {
    Bitboard previous;
    if constexpr (word_count == 4) {
      const Lanes& a = lanes(0);
      previous.lanes(0) = Lanes{a[3], a[0], a[1], a[2]} & Lanes{0, ~0ULL, ~0ULL, ~0ULL};
    } else {
      previous.clear();
      std::memcpy(previous.words_.data() + 1, words_.data(), sizeof words_ - 8);
    }
    return zip(previous, [](Lanes& a, const Lanes& b) { a = a << size | b >> (64 - size); });
  }

  [[nodiscard]] TESSERA_INLINE bool empty() const {
    std::uint64_t any = 0;
    for (const std::uint64_t word : words_) any |= word;
    return any == 0;
  }
  [[nodiscard]] TESSERA_INLINE int count() const {
    int cells = 0;
    for (const std::uint64_t word : words_) cells += std::popcount(word);
    return cells;
  }
  [[nodiscard]] TESSERA_INLINE bool has(int cell) const {
    return (words_[static_cast<unsigned>(cell) / 64] >> (cell & 63) & 1) != 0;
  }
  /// The first cell in reading order, of a set that is not empty.
  [[nodiscard]] TESSERA_INLINE int first() const {
    int word = 0;
    while (words_[word] == 0) ++word;
    return 64 * word + std::countr_zero(words_[word]);
  }
  [[nodiscard]] TESSERA_INLINE std::uint64_t word(int index) const { return words_[index]; }

  /// Calls `visit(cell)` for each cell in reading order.
  template <class Visit>
  TESSERA_INLINE void for_each(Visit visit) const {
    for (int word = 0; word < word_count; ++word) {
      for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) {
        visit(64 * word + std::countr_zero(bits));
      }
    }
  }

  /// Up to four rows of a small pattern, moved so that its corner is on `cell`.
  struct Stamp {
    std::array<Row, 2 * size> rows{};
    constexpr void add(int row, int column) { rows[size + row] |= Row{1} << column; }
    [[nodiscard]] TESSERA_INLINE Bitboard at(unsigned cell) const {
      Bitboard board;
      for (int part = 0; part < word_count / 4; ++part) {
        std::memcpy(&board.lanes(part), &rows[size - cell / size + part * 32 / sizeof(Row)], 32);
      }
      return board.right(static_cast<int>(cell % size));
    }
  };

  [[nodiscard]] TESSERA_INLINE static Bitboard only(int cell) { return dot.at(cell); }

  TESSERA_INLINE void copy_rows_to(Row* rows) const {
    for (int part = 0; part < word_count / 4; ++part) {
      std::memcpy(rows + part * 32 / sizeof(Row), &lanes(part), 32);
    }
  }

 private:
  using Lanes [[gnu::vector_size(32), gnu::may_alias]] = std::uint64_t;
  using Rows [[gnu::vector_size(32)]] = Row;

  static constexpr Stamp dot = [] {
    Stamp stamp;
    stamp.rows[size] = 1;
    return stamp;
  }();

  TESSERA_INLINE Lanes& lanes(int part) { return *reinterpret_cast<Lanes*>(&words_[4 * part]); }
  [[nodiscard]] TESSERA_INLINE const Lanes& lanes(int part) const {
    return *reinterpret_cast<const Lanes*>(&words_[4 * part]);
  }

  template <class Operation>
  [[nodiscard]] TESSERA_INLINE Bitboard zip(const Bitboard& other, Operation operation) const {
    Bitboard result;
    for (int part = 0; part < word_count / 4; ++part) {
      Lanes value = lanes(part);
      operation(value, other.lanes(part));
      result.lanes(part) = value;
    }
    return result;
  }

  std::array<std::uint64_t, word_count> words_;  ///< Left unset unless value-initialised.
};

}  // namespace tessera::square
