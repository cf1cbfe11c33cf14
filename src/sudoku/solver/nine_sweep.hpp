#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "sudoku/solver/lanes.hpp"
#include "sudoku/solver/nine.hpp"

namespace tessera::sudoku::solver {

/// Several 9x9 grids side by side, one to a lane of `Lanes`, and the deductions that they share.
template <class Lanes>
class NineLanes {
 public:
  /// What a sweep found. Each is a flag: not zero in the lanes where it holds.
  struct Findings {
    Lanes broken;
    Lanes open;  ///< Some cell had several candidates.
    Lanes changed;
  };

  TESSERA_INLINE void read(int lane, Nine& grid) {
    TESSERA_UNROLL
    for (int cell = 0; cell < 81; ++cell) std::memcpy(&grid[cell], address(lane, cell), 2);
  }

  TESSERA_INLINE void write(int lane, const Nine& grid) {
    TESSERA_UNROLL
    for (int cell = 0; cell < 81; ++cell) write(lane, cell, grid[cell]);
  }

  TESSERA_INLINE void write(int lane, int cell, std::uint16_t digits) {
    std::memcpy(address(lane, cell), &digits, 2);
    segments_are_stale_ = true;
  }

  /// Applies locked candidates, naked singles and hidden singles to each box in turn.
  TESSERA_INLINE void sweep(Findings& findings) {
    if (segments_are_stale_) refresh_segments();
    Findings found{};
    // Unrolled, this loop spills so many registers that it is slower.
    _Pragma("GCC unroll 1") for (int box = 0; box < 9; ++box) {
      BoxCells cells;
      load(box, cells);
      keep_locked_candidates(box, cells);
      apply_naked_singles(cells, found);
      apply_hidden_singles(cells, found);
      store(box, cells, found);
    }
    findings = found;
  }

 private:
  using BoxCells = std::array<Lanes, 9>;
  using Triple = std::array<Lanes, 3>;

  /// The candidates of the three rows and of the three columns of a box.
  struct Segments {
    Triple rows;
    Triple columns;
  };

  /// A box's first cell, and the two other boxes of its band and of its stack.
  struct Place {
    int corner;
    std::array<int, 2> beside;
    std::array<int, 2> below;
  };

  static constexpr std::array<Place, 9> places = [] {
    std::array<Place, 9> all{};
    for (int box = 0; box < 9; ++box) {
      const int band = box / 3 * 3;
      all[box] = {9 * band + box % 3 * 3,
                  {band + (box + 1) % 3, band + (box + 2) % 3},
                  {(box + 3) % 9, (box + 6) % 9}};
    }
    return all;
  }();

  static constexpr std::ptrdiff_t cell_of(int box, std::ptrdiff_t seat) {
    return places[box].corner + seat / 3 * 9 + seat % 3;
  }

  /// Given a subscript, Clang would move the whole vector.
  TESSERA_INLINE char* address(int lane, int cell) {
    assert(lane >= 0 && lane < lane_count<Lanes> && cell >= 0 && cell < 81);
    return reinterpret_cast<char*>(&cells_[cell]) + 2 * lane;
  }

  TESSERA_INLINE static void gather(const BoxCells& cells, Segments& segments) {
    TESSERA_UNROLL
    for (int line = 0; line < 3; ++line) {
      segments.rows[line] = cells[3 * line] | cells[3 * line + 1] | cells[3 * line + 2];
      segments.columns[line] = cells[line] | cells[line + 3] | cells[line + 6];
    }
  }

  /// A digit can take a line of this box only if the other two boxes of the band can take it in
  /// the other two lines, one each.
  TESSERA_INLINE static void left_by(const Triple& one, const Triple& other, Triple& left) {
    left[0] = (one[1] & other[2]) | (one[2] & other[1]);
    left[1] = (one[0] & other[2]) | (one[2] & other[0]);
    left[2] = (one[0] & other[1]) | (one[1] & other[0]);
  }

  TESSERA_INLINE void keep_locked_candidates(int box, BoxCells& cells) const {
    const Place& place = places[box];
    Segments left;
    left_by(segments_[place.beside[0]].rows, segments_[place.beside[1]].rows, left.rows);
    left_by(segments_[place.below[0]].columns, segments_[place.below[1]].columns, left.columns);
    TESSERA_UNROLL
    for (int seat = 0; seat < 9; ++seat)
      cells[seat] &= left.rows[seat / 3] & left.columns[seat % 3];
  }

  /// Clears a single's digit from its box only: locked candidates then clear its row and column.
  TESSERA_INLINE static void apply_naked_singles(BoxCells& cells, Findings& found) {
    BoxCells singles;
    Lanes placed{};
    Lanes sum{};
    Lanes borrows{};
    TESSERA_UNROLL
    for (int seat = 0; seat < 9; ++seat) {
      singles[seat] = cells[seat] & Lanes((cells[seat] & (cells[seat] - 1)) == 0);
      placed |= singles[seat];
      sum += singles[seat];
      borrows |= cells[seat] - 1;
    }
    // Equal singles carry in the sum, and a cell without candidates borrows from the top bit.
    found.broken |= (sum ^ placed) | (borrows & 0x8000);
    TESSERA_UNROLL
    for (int seat = 0; seat < 9; ++seat) cells[seat] = (cells[seat] & ~placed) | singles[seat];
    found.open |= placed ^ nine_digits;
  }

  TESSERA_INLINE static void apply_hidden_singles(BoxCells& cells, Findings& found) {
    Segments own;
    gather(cells, own);
    TESSERA_UNROLL
    for (int seat = 0; seat < 9; ++seat) {
      const int row = seat / 3;
      const int column = seat % 3;
      const Lanes hidden = cells[seat] & ~(own.rows[(row + 1) % 3] | own.rows[(row + 2) % 3]) &
                           ~(own.columns[(column + 1) % 3] | own.columns[(column + 2) % 3]);
      cells[seat] &= hidden | Lanes(hidden == 0);
      found.broken |= hidden & (hidden - 1);
    }
  }

  TESSERA_INLINE void load(int box, BoxCells& cells) const {
    TESSERA_UNROLL
    for (int seat = 0; seat < 9; ++seat) cells[seat] = cells_[cell_of(box, seat)];
  }

  TESSERA_INLINE void store(int box, const BoxCells& cells, Findings& found) {
    TESSERA_UNROLL
    for (int seat = 0; seat < 9; ++seat) cells_[cell_of(box, seat)] = cells[seat];
    Segments now;
    gather(cells, now);
    Segments& kept = segments_[box];
    TESSERA_UNROLL
    for (int line = 0; line < 3; ++line) {
      found.changed |=
          (kept.rows[line] ^ now.rows[line]) | (kept.columns[line] ^ now.columns[line]);
      kept.rows[line] = now.rows[line];
      kept.columns[line] = now.columns[line];
    }
    found.broken |= (now.rows[0] | now.rows[1] | now.rows[2]) ^ nine_digits;
  }

  TESSERA_INLINE void refresh_segments() {
    TESSERA_UNROLL
    for (int box = 0; box < 9; ++box) {
      BoxCells cells;
      load(box, cells);
      gather(cells, segments_[box]);
    }
    segments_are_stale_ = false;
  }

  alignas(sizeof(Lanes)) std::array<Lanes, 81> cells_{};
  std::array<Segments, 9> segments_;
  bool segments_are_stale_ = true;
};

}  // namespace tessera::sudoku::solver
