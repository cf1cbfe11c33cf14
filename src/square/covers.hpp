#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "square/bitboard.hpp"
#include "square/shapes.hpp"

namespace tessera::square {

/// There are 76 ways to cover a cell: way `4 * shape + i` puts cell `i` of that shape on it.
inline constexpr int way_count = 4 * shape_count;

/// A set of ways.
struct alignas(16) Ways {
  std::uint64_t low;
  std::uint64_t high;

  static constexpr Ways all() { return {~0ULL, ~0ULL}; }

  constexpr void toggle(int way) { (way < 64 ? low : high) ^= std::uint64_t{1} << (way % 64); }

  TESSERA_INLINE Ways operator&(const Ways& other) const {
    using Both [[gnu::vector_size(16)]] = std::uint64_t;
    return std::bit_cast<Ways>(std::bit_cast<Both>(*this) & std::bit_cast<Both>(other));
  }

  [[nodiscard]] TESSERA_INLINE int count() const {
    return std::popcount(low) + std::popcount(high);
  }

  /// Takes out the first way. If there is none, the result means nothing.
  TESSERA_INLINE int pop() {
    const int way = std::countr_zero(low) + (low == 0 ? std::countr_zero(high) : 0);
    high &= high - static_cast<std::uint64_t>(low == 0);
    low &= low - 1;
    return way;
  }

  template <class Visit>
  TESSERA_INLINE void for_each(Visit visit) const {
    for (std::uint64_t bits = low; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
    for (std::uint64_t bits = high; bits != 0; bits &= bits - 1) visit(64 + std::countr_zero(bits));
  }
};

/// All ways of the shapes whose bits are set.
TESSERA_INLINE Ways ways_of(unsigned shape_bits) {
  const auto spread = [](std::uint64_t bits) {
    bits = (bits | bits << 24) & 0x000000FF000000FF;
    bits = (bits | bits << 12) & 0x000F000F000F000F;
    bits = (bits | bits << 6) & 0x0303030303030303;
    return ((bits | bits << 3) & 0x1111111111111111) * 15;
  };
  return {spread(shape_bits & 0xFFFF), spread(shape_bits >> 16)};
}

/// The 7x7 cells around one cell, a byte a row.
using Window = std::uint64_t;

constexpr Window footprint(int way) {
  const Shape& shape = shapes[way / 4];
  const Cell& centre = shape.cells[way % 4];
  Window window = 0;
  for (const Cell& cell : shape.cells) {
    window |= Window{1} << (8 * (cell.row - centre.row + 3) + cell.column - centre.column + 3);
  }
  return window;
}

/// The cells that touch each way's piece, as far as the window reaches.
inline constexpr auto halos = [] {
  std::array<Window, way_count> all{};
  for (int way = 0; way < way_count; ++way) {
    const Window piece = footprint(way);
    all[way] = (piece << 1 | piece >> 1 | piece << 8 | piece >> 8) & ~piece & 0x7F7F7F7F7F7F7F;
  }
  return all;
}();

/// How badly a way fits its window: 8 for each free cell that its piece touches. The square touches
/// fewer cells than the others wherever it lies, and is charged for that.
TESSERA_INLINE int looseness(int way, Window free) {
  constexpr int square_shape = *shape_of(0xCC00);
  return 8 * std::popcount(halos[way] & free) + (way / 4 == square_shape ? 12 : 0);
}

/// A piece on the middle of a window reaches so many cells to each side in this row.
constexpr int reach_in(int row) {
  return row <= 3 ? row : 6 - row;
}

constexpr unsigned patterns_in(int row) {
  return 2U << (2 * reach_in(row));
}

constexpr unsigned first_pattern_of(int row) {
  return row == 0 ? 0 : first_pattern_of(row - 1) + patterns_in(row - 1);
}

/// For each row of a window in turn, the ways that fit each pattern of its free cells in reach.
inline constexpr auto fitting_ways = [] {
  std::array<Ways, first_pattern_of(7)> all{};
  for (int way = 0; way < way_count; ++way) {
    for (int row = 0; row < 7; ++row) {
      const unsigned needed =
          footprint(way) >> (8 * row + 3 - reach_in(row)) & (patterns_in(row) - 1);
      const unsigned first = first_pattern_of(row);
      for (unsigned free = needed; free < patterns_in(row); free = (free + 1) | needed) {
        all[first + free].toggle(way);
      }
    }
  }
  return all;
}();

/// A board's free cells, laid out for looking up what can cover one of them.
template <class Board>
class Surroundings {
 public:
  Surroundings() = default;
  TESSERA_INLINE explicit Surroundings(const Board& free) { look_at(free); }

  TESSERA_INLINE void look_at(const Board& free) {
    const auto rows = free.rows();
    for (int i = 0; i < 3; ++i) rows_[i] = rows_[Board::size + 3 + i] = 0;
    for (int i = 0; i < Board::size; ++i) rows_[3 + i] = Padded{rows[i]} << 3;
  }

  [[nodiscard]] TESSERA_INLINE Ways ways_to_cover(unsigned cell) const {
    return fitting<0>(cell) & fitting<1>(cell) & fitting<2>(cell) & fitting<3>(cell) &
           fitting<4>(cell) & fitting<5>(cell) & fitting<6>(cell);
  }

  [[nodiscard]] TESSERA_INLINE Window window(unsigned cell) const {
    Window found = 0;
#pragma GCC unroll 7
    for (int row = 0; row < 7; ++row) found |= (slice(cell, row) & 0x7F) << (8 * row);
    return found;
  }

 private:
  using Padded = std::conditional_t<Board::size == 16, std::uint32_t, std::uint64_t>;

  /// A row of the window, and what lies right of it.
  [[nodiscard]] TESSERA_INLINE std::uint64_t slice(std::size_t cell, int row) const {
    return rows_[cell / Board::size + row] >> (cell % Board::size);
  }

  template <int Row>
  [[nodiscard]] TESSERA_INLINE const Ways& fitting(unsigned cell) const {
    constexpr unsigned first = first_pattern_of(Row);
    return fitting_ways[first + (slice(cell, Row) >> (3 - reach_in(Row)) & (patterns_in(Row) - 1))];
  }

  std::array<Padded, Board::size + 6> rows_;
};

/// The free cells that have a blocked neighbour both in their row and in their column. Few ways
/// cover such a cell, and a board with any free cell has one.
template <class Board>
TESSERA_INLINE Board corners_of(const Board& free) {
  return free.without((free.up() & free.down()) | (free.left(1) & free.right(1)));
}

}  // namespace tessera::square
