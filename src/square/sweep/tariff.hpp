#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

#include "square/sweep/purse.hpp"
#include "square/weights.hpp"

namespace tessera::square {

/// What a cell under each shape costs, from 0 up to 1, which is the cost of an empty cell.
using Prices = std::array<double, shape_count>;

/// The scale of one currency.
struct Cost {
  int total = 0;    ///< No packing costs more.
  double hole = 0;  ///< The fee for an empty cell of average weight.
};

/// A fee for each cell, by what covers it, such that all packings of a question cost the same.
///
/// An empty cell costs its weight. A piece costs what its cells weigh beyond the least that its
/// shape can do with, and its shape's price. So a packing pays for every cell once, less a fixed
/// sum for each piece. No fee is below 0, so a part of a packing never costs more than the whole.
template <class Board>
class Tariff {
 public:
  /// `weights` are the question's, and do not refute it.
  Tariff(const Question<Board>& question, const AllowedMoves<Board>& allowed,
         const Weights& weights, const Prices& prices) {
    // Rationing does best with weights halfway between the tightest and equal ones.
    std::vector<int> blend = weights.of_cell;
    for (int& weight : blend)
      weight = (weight + Weights::unit + Weights::unit / unit) * unit / (2 * Weights::unit);
    Weights rationed = weigh(question, allowed, std::move(blend));
    question.supply.for_each([&](int shape) {
      const auto price = static_cast<int>(4 * unit * prices[shape]);
      rationed.least[shape] -= price;
      rationed.spare += price * question.supply.count(shape);
    });
    rationed_ = charge(&Fee::rationed, rationed, unit, question, allowed);
    weighed_ = charge(&Fee::weighed, weights, Weights::unit, question, allowed);
  }

  [[nodiscard]] TESSERA_INLINE Fee of_hole(unsigned cell) const { return holes_[cell]; }
  /// For each of the move's four cells.
  [[nodiscard]] TESSERA_INLINE Fee of_move(Move move) const {
    return moves_[move.shape][move.position];
  }

  [[nodiscard]] const Cost& rationed() const { return rationed_; }
  [[nodiscard]] const Cost& weighed() const { return weighed_; }

 private:
  /// Small enough that the rationed fees seldom need rounding.
  static constexpr int unit = 64;

  /// Fees that outgrow 16 bits are scaled. They are rounded down, so the total still holds.
  Cost charge(std::int16_t Fee::*currency, const Weights& weights, int its_unit,
              const Question<Board>& question, const AllowedMoves<Board>& allowed) {
    const int dearest_move = 4 * (Weights::heaviest / Weights::unit + 1) * its_unit;
    const int divisor = 1 + 4 * std::max(weights.spare, dearest_move) / INT16_MAX;
    question.free.for_each([&](int cell) {
      holes_[cell].*currency = static_cast<std::int16_t>(4 * weights.of_cell[cell] / divisor);
    });
    question.supply.for_each([&](int shape) {
      allowed.open(shape, question.free).for_each([&](int position) {
        const int fee = weight_of<Board>({shape, position}, weights.of_cell) - weights.least[shape];
        assert(fee >= 0 && fee <= dearest_move);
        moves_[shape][position].*currency = static_cast<std::int16_t>(fee / divisor);
      });
    });
    return {4 * std::max(0, weights.spare) / divisor, 4.0 * its_unit / divisor};
  }

  using Fees = std::array<Fee, Board::size * Board::size>;
  Fees holes_;
  std::vector<Fees> moves_{shape_count};
  Cost rationed_;
  Cost weighed_;
};

}  // namespace tessera::square
