#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "square/bitboard.hpp"
#include "square/shapes.hpp"
#include "square/supply.hpp"
#include "tessera/cell.hpp"

// Rationing. With many cells to spare, a search wastes its time on packings that use up the spare
// cells and the easy shapes early and are doomed late. So put a price on each cell, by what covers
// it. All packings cost the same total T. Cut the board into a ring of sectors, and give them
// allowances that sum to T + 1. By the cycle lemma every packing has a sector from which, going
// round, its cost so far always stays below the allowances so far. One search from each sector,
// held to that, therefore misses nothing. Prices and allowances affect only the speed.

namespace tessera::square {

inline constexpr int sector_count = 4;
inline constexpr int hole_price = 32;

/// For each cell that a shape covers, from 0 to `hole_price`.
using Prices = std::array<int, shape_count>;

struct Terms {
  Prices prices{};
  int total_cost = 0;
  std::array<int, sector_count> allowances{};

  /// Whether a no from every sector is a proof.
  [[nodiscard]] bool is_exhaustive() const;
};

/// What may still be spent on the first sector, on the first two, and so on: 16 bits each.
class Purse {
 public:
  Purse() = default;

  /// For the search that goes round from sector `start`. The whole board always gets the total
  /// cost.
  Purse(const Terms& terms, int start) {
    for (int stage = 0, sum = 0; stage < sector_count; ++stage) {
      sum += terms.allowances[(start + stage) % sector_count];
      const int left = stage + 1 < sector_count ? sum - 1 : terms.total_cost;
      lanes_ |= static_cast<std::uint64_t>(zero + left) << (16 * stage);
    }
  }

  /// After paying for a cell in the sector that is reached at `stage`.
  [[nodiscard]] TESSERA_INLINE Purse less(int price, int stage) const {
    Purse rest;
    rest.lanes_ = lanes_ - price * (each_lane << (16 * stage));
    return rest;
  }

  [[nodiscard]] TESSERA_INLINE bool overdrawn() const { return (~lanes_ & zero * each_lane) != 0; }

  [[nodiscard]] TESSERA_INLINE int left(int stage) const {
    return static_cast<int>(lanes_ >> (16 * stage) & 0xFFFF) - zero;
  }

 private:
  static constexpr int zero = 0x8000;
  static constexpr std::uint64_t each_lane = 0x0001'0001'0001'0001;
  std::uint64_t lanes_ = 0;
};

/// The terms of the search that goes round from one sector.
template <class Board>
struct Ration {
  /// `ring` is the free cells, in the order that the sectors share them out.
  Ration(std::span<const Cell> ring, const Terms& terms, int start)
      : prices(terms.prices), purse(terms, start) {
    for (int i = 0; i < std::ssize(ring); ++i) {
      const int sector = i * sector_count / static_cast<int>(ring.size());
      const int stage = (sector + sector_count - start) % sector_count;
      const int cell = ring[i].row * Board::size + ring[i].column;
      stage_of[cell] = static_cast<std::uint8_t>(stage);
      for (int later = stage; later < sector_count; ++later) reached[later] |= Board::only(cell);
    }
  }

  std::array<Board, sector_count> reached{};  ///< The first sector, the first two, and so on.
  std::array<std::uint8_t, Board::size * Board::size> stage_of{};
  Prices prices;
  Purse purse;
};

/// The pieces that were left at a sample of a search's nodes.
struct Leftovers {
  std::array<std::uint64_t, shape_count> pieces{};
  std::uint64_t samples = 0;

  void sample(const Supply& supply);
  Leftovers& operator+=(const Leftovers& other);
};

/// Sorts cells by their direction from their centre.
void sort_into_ring(std::span<Cell> cells);

/// Learns prices and allowances by trial. It starts with allowances too small for a proof, which
/// are cheap to search, and raises them so as to keep the sectors' searches equally large. A shape
/// that the searches use up early gets dearer. What it learns carries over to the next question.
class Planner {
 public:
  void begin(const Supply& supply, int spare);

  [[nodiscard]] const Terms& terms() const { return terms_; }

  /// The nodes that one sector's search may take.
  [[nodiscard]] std::uint64_t node_budget() const;

  /// Takes in how the searches went.
  void revise(const std::array<std::uint64_t, sector_count>& nodes, const Leftovers& leftovers);

 private:
  void set_prices();
  void set_allowances();
  void scale_shares(double sum);

  Supply supply_;
  int spare_ = 0;
  std::array<double, shape_count> ease_{};
  Terms terms_;
  std::array<double, sector_count> shares_{};  ///< Of T + 1.
  double target_nodes_ = 0;
};

}  // namespace tessera::square
