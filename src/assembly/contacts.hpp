#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "geometry/lattice.hpp"

namespace tessera::assembly {

inline constexpr int max_pieces = 512;
/// Of the board's box. With `max_pieces`, it keeps each coordinate of an Offset within its bits.
inline constexpr int max_side = 256;

/// A translation as one number, so that adding numbers adds translations.
using Offset = std::int64_t;

constexpr Offset offset_of(Cell cell) {
  return (Offset{cell.layer} * (1 << 21) + cell.row) * (1 << 21) + cell.column;
}

Cell translation_of(Offset offset);

/// A piece of a solution, where it lies now.
struct Body {
  Offset at = 0;
  int shape = 0;  ///< As `Contacts` numbers them.
  int kind = 0;
  int name = 0;  ///< Whatever the caller knows it by.
};

/// What one piece does to another that slides forwards, with a bit for each axis in each half.
using Hold = std::uint8_t;
inline constexpr Hold stops_in_the_end = 0xF0;

constexpr Hold at_once(int axis) {
  return 0x01 << axis;
}

constexpr Hold in_the_end(int axis) {
  return 0x10 << axis;
}

struct Contact {
  Hold on_first = 0;
  Hold on_second = 0;
};

/// How pairs of pieces hold each other. That depends only on their shapes and the offset between
/// them, so what is worked out for one state serves other states and other assemblies.
class Contacts {
 public:
  /// It remembers no more than fits in `memory_bytes`.
  Contacts(const geometry::Lattice& lattice, std::size_t memory_bytes);

  [[nodiscard]] int axes() const { return static_cast<int>(lattice_.slides.size()); }
  [[nodiscard]] Cell step(int axis) const { return lattice_.slides[axis]; }

  /// A piece on these cells, with no kind or name yet.
  Body body_of(std::vector<Cell> cells);

  /// `apart` is where the first lies less where the second does.
  Contact between(int first, int second, Offset apart) {
    const std::uint64_t shapes = static_cast<std::uint64_t>(first + 1) << 24 | second;
    const Entry* entry = &known_[slot_of(shapes, apart)];
    if (entry->apart != apart || entry->shapes_and_holds >> 16 != shapes) [[unlikely]] {
      entry = &learn(shapes, apart, work_out(first, second, translation_of(apart)));
    }
    return {static_cast<Hold>(entry->shapes_and_holds >> 8),
            static_cast<Hold>(entry->shapes_and_holds)};
  }

  /// The fewest steps along an axis after which all of `ahead` is past all of `behind`; at least 1.
  [[nodiscard]] int steps_to_clear(std::span<const Body> ahead, std::span<const Body> behind,
                                   int axis) const;

 private:
  /// Cells that follow each other on a line along an axis, by how far along they are.
  struct Run {
    Offset line;
    int first;
    int last;
  };

  struct Entry {
    Offset apart = 0;
    std::uint64_t shapes_and_holds = 0;
  };

  [[nodiscard]] std::size_t slot_of(std::uint64_t shapes, Offset apart) const {
    return (shapes * 0xbf58476d1ce4e5b9 + static_cast<std::uint64_t>(apart) * 0x9e3779b97f4a7c15) >>
           shift_;
  }

  [[nodiscard]] std::vector<Run> runs_of(std::span<const Cell> cells, Cell step) const;
  [[nodiscard]] Contact work_out(int first, int second, Cell apart) const;
  const Entry& learn(std::uint64_t shapes, Offset apart, Contact contact);

  const geometry::Lattice& lattice_;
  std::size_t memory_bytes_;
  std::map<std::vector<Cell>, int> shapes_;
  std::vector<std::vector<Run>> runs_;  ///< By shape, then by axis; sorted by line.
  int shift_ = 64 - 10;
  /// Each has one slot, and drives out what was there: probing costs more than working it out
  /// again.
  std::vector<Entry> known_ = std::vector<Entry>(1 << 10);
  std::size_t misses_ = 0;
};

}  // namespace tessera::assembly
