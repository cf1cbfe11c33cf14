#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <optional>
#include <vector>

#include "square/oracle.hpp"

namespace tessera::square {

/// Turns a packing into the canonical one, piece by piece.
template <class Board>
class CanonicalLayout {
 public:
  /// The oracle has just said yes to `question`.
  CanonicalLayout(Oracle<Board>& oracle, const Question<Board>& question)
      : oracle_(oracle), rest_(question), witness_(oracle.packing()) {}

  /// Gives the next piece its first position from which the rest can still be placed. Returns
  /// nullopt if the search is cut short.
  std::optional<Move> place(int shape) {
    std::uint64_t refusal_nodes = 0;
    std::uint64_t next_survey = oracle_.least_for_a_survey();
    while (true) {
      const Move known = first_in_witness(shape);
      const Board earlier = oracle_.allowed().open(shape, rest_.free).before(known.position);
      if (earlier.empty()) {
        rest_ = after(known);
        std::erase(witness_, known);
        return known;
      }
      // Refusals share much of their work, and a survey of all packings makes the later ones free.
      // But where the pieces fit easily but for these positions it is far worse, so it is bounded.
      if (refusal_nodes >= next_survey && earlier.count() > 2) {
        next_survey = 2 * refusal_nodes;
        if (oracle_.survey(rest_, refusal_nodes * (10 + std::min(earlier.count(), 11)) / 7))
          continue;
      }
      const Move move{shape, earlier.first()};
      const std::uint64_t before = oracle_.nodes();
      const Verdict verdict = oracle_.ask(after(move));
      if (verdict == Verdict::unknown) return std::nullopt;
      if (verdict == Verdict::yes) {
        witness_ = oracle_.packing();
        witness_.push_back(move);
      } else {
        oracle_.allowed().forbid(move);
        refusal_nodes += oracle_.nodes() - before;
      }
    }
  }

  /// A packing of the pieces that are not placed yet.
  [[nodiscard]] const std::vector<Move>& witness() const { return witness_; }

 private:
  [[nodiscard]] Move first_in_witness(int shape) const {
    Move first{shape, Board::size * Board::size};
    for (const Move& move : witness_) {
      if (move.shape == shape) first.position = std::min(first.position, move.position);
    }
    assert(first.position < Board::size * Board::size);
    return first;
  }

  [[nodiscard]] Question<Board> after(Move move) const {
    Question<Board> question = rest_;
    question.free = question.free.without(cells_of<Board>(move.shape, move.position));
    question.supply.take(move.shape);
    return question;
  }

  Oracle<Board>& oracle_;
  Question<Board> rest_;
  std::vector<Move> witness_;
};

}  // namespace tessera::square
