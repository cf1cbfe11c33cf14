#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/cpu.hpp"
#include "core/random.hpp"
#include "square/bitboard.hpp"
#include "square/coverage.hpp"
#include "square/covers.hpp"
#include "square/memo.hpp"
#include "square/residues.hpp"
#include "square/supply.hpp"

namespace tessera::square {

enum class Verdict { no, yes, unknown };

/// A shape with the corner of its bounding box on a cell.
struct Move {
  int shape = 0;
  int position = 0;

  friend bool operator==(const Move&, const Move&) = default;
};

/// Answers one question, depth first: do these pieces fit on these free cells?
template <class Board>
class Search {
 public:
  /// Later questions may have any part of `all`.
  Search(const Supply& all, std::size_t memory_bytes, Isa isa) : memo_(memory_bytes), isa_(isa) {
    std::uint64_t place_value = 1;
    for (int shape = 0; shape < shape_count; ++shape) {
      place_values_[shape] = place_value;
      place_value *= all.count(shape) + 1;
    }
    allowed_.fill(Board::square(Board::size));
    allowed_ways_.fill(Ways::all());
  }

  /// Rules out a move that no packing of any later question has.
  void forbid(Move move) {
    allowed_[move.shape] = allowed_[move.shape].without(Board::only(move.position));
    for (int i = 0; i < 4; ++i) {
      allowed_ways_[move.position + offsets<Board>[move.shape][i]].toggle(4 * move.shape + i);
    }
  }

  [[nodiscard]] const Board& allowed(int shape) const { return allowed_[shape]; }

  /// Gives up after `budget` nodes. Each `attempt` after 0 tries the moves in another order.
  Verdict run(const Board& free, const Supply& supply, std::uint64_t budget, int attempt) {
    supply_ = supply;
    supply_number_ = 0;
    supply.for_each(
        [&](int shape) { supply_number_ += supply.count(shape) * place_values_[shape]; });
    last_node_ = nodes_ + budget;
    noise_ = attempt == 0 ? 0 : 12;
    packing_.clear();
    return isa_ == Isa::avx2 ? descend<Isa::avx2>(free) : descend<Isa::portable>(free);
  }

  /// The packing behind the last yes.
  [[nodiscard]] const std::vector<Move>& packing() const { return packing_; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
#if TESSERA_X86
  TESSERA_AVX2 Verdict descend_avx2(const Board& free) {
    return node<Isa::avx2>(free);
  }
#endif
  Verdict descend_portable(const Board& free) {
    return node<Isa::portable>(free);
  }

  template <Isa Set>
  TESSERA_INLINE Verdict descend(const Board& free) {
#if TESSERA_X86
    if constexpr (Set == Isa::avx2) return descend_avx2(free);
#endif
    return descend_portable(free);
  }

  template <Isa Set>
  TESSERA_INLINE Verdict node(const Board& before) {
    if (supply_.pieces() == 0) return Verdict::yes;
    if (++nodes_ > last_node_) return Verdict::unknown;

    // 1. Drop the cells that nothing covers, and see whether enough are left.
    const Board free = coverable(before, supply_, allowed_);
    const int spare = free.count() - 4 * supply_.pieces();
    Board holes;
    if (spare < 0 || !residues_allow(free, supply_, spare, holes)) return Verdict::no;

    // 2. Choose the corner with the fewest ways forward, while the memo's line is fetched.
    const auto key = Memo<Board>::key_of(free, supply_number_);
    const std::uint32_t hash = Memo<Board>::hash_of(key);
    memo_.prefetch(hash);
    const Surroundings<Board> around(free);
    const Ways stocked = ways_of(supply_.present());
    unsigned best = ~0U;
    corners_of(free).for_each([&](unsigned corner) __attribute__((always_inline)) {
      const Ways ways = around.ways_to_cover(corner) & stocked & allowed_ways_[corner];
      best = std::min(best, (ways.count() + holes.has(corner)) << 16 | corner);
    });
    const unsigned cell = best & 0xFFFF;
    if (memo_.contains(key, hash)) return Verdict::no;

    // 3. Cover it, snug placements and plentiful shapes first.
    std::array<int, way_count> order;
    int ways = 0;
    const Window window = around.window(cell);
    (around.ways_to_cover(cell) & stocked & allowed_ways_[cell])
        .for_each([&](int way) __attribute__((always_inline)) {
          int cost = 8 * (std::popcount(halos[way] & window) - supply_.count(way / 4));
          if (noise_ != 0) cost += random_.below(noise_);
          int at = ways++;
          for (; at > 0 && order[at - 1] > cost * 256 + way; --at) order[at] = order[at - 1];
          order[at] = cost * 256 + way;
        });
    const std::uint64_t first_node = nodes_;
    for (int i = 0; i < ways; ++i) {
      const int way = order[i] & 255;
      const Move move{way / 4, static_cast<int>(cell) - offsets<Board>[way / 4][way % 4]};
      supply_.take(move.shape);
      supply_number_ -= place_values_[move.shape];
      const Verdict verdict =
          descend<Set>(free.without(cells_of<Board>(move.shape, move.position)));
      supply_.give(move.shape);
      supply_number_ += place_values_[move.shape];
      if (verdict == Verdict::yes) packing_.push_back(move);
      if (verdict != Verdict::no) return verdict;
    }

    // 4. Or leave it empty.
    if (holes.has(cell)) {
      const Verdict verdict = descend<Set>(free.without(Board::only(cell)));
      if (verdict != Verdict::no) return verdict;
    }
    if (nodes_ - first_node > 2) memo_.add(key, hash);
    return Verdict::no;
  }

  std::array<Board, shape_count> allowed_;
  std::array<Ways, Board::size * Board::size> allowed_ways_;
  std::array<std::uint64_t, shape_count> place_values_{};
  Supply supply_;
  std::uint64_t supply_number_ = 0;
  Memo<Board> memo_;
  Isa isa_;
  Random random_{0};
  int noise_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t last_node_ = 0;
  std::vector<Move> packing_;
};

}  // namespace tessera::square
