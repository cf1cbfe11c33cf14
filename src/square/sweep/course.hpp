#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <span>

#include "square/residues.hpp"
#include "square/sweep/route.hpp"
#include "square/sweep/state.hpp"
#include "square/sweep/tariff.hpp"
#include "tessera/control.hpp"

namespace tessera::square {

/// A question, with all that stays the same throughout its sweeps.
template <class Board>
struct Task {
  Question<Board> question;
  const AllowedMoves<Board>& allowed;
  Weights weights;  ///< They do not refute it.
  const Control& control;
};

/// The terms of one sweep.
template <class Board>
struct Course {
  Course(const Task<Board>& task, const Prices& prices, std::span<const Route<Board>> its_routes)
      : question(task.question),
        allowed(task.allowed),
        tariff(question, allowed, task.weights, prices),
        routes(its_routes) {
    assert(question.supply.pieces() > 0 && question.supply.pieces() < 64);
    int first = 0;
    question.supply.for_each([&](int shape) {
      pieces_of[shape] = ((std::uint64_t{1} << question.supply.count(shape)) - 1) << first;
      first += question.supply.count(shape);
    });
  }

  /// The state before the first move.
  [[nodiscard]] State<Board> start(unsigned route, const Purse& purse) const {
    const Supply& supply = question.supply;
    const Residue holes = residue_of_holes(residue_of(question.free), supply);
    return {{.pieces = (std::uint64_t{1} << supply.pieces()) - 1,
             .shapes = supply.present(),
             .spare = question.spare(),
             .stage = 0,
             .mark = 1,
             .route = route,
             .hole_rows = static_cast<std::uint16_t>(holes.row),
             .hole_columns = static_cast<std::uint16_t>(holes.column)},
            question.free,
            purse};
  }

  [[nodiscard]] int count(const State<Board>& state, int shape) const {
    return std::popcount(state.pieces & pieces_of[shape]);
  }

  const Question<Board>& question;
  const AllowedMoves<Board>& allowed;
  Tariff<Board> tariff;
  std::span<const Route<Board>> routes;
  std::array<std::uint64_t, shape_count> pieces_of{};  ///< Each shape's bits in a State.
  /// Between two pieces, at most so many cells are left empty by choice. A proof has no limit.
  int most_holes = Board::size * Board::size;
  /// The next cell to cover may lie so many stages ahead.
  int reach = 1;
};

}  // namespace tessera::square
