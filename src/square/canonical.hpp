#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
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
    std::uint64_t refusal_nodes = 0;  // Of the last refusal, if it was hard.
    bool may_ask_jointly = true;
    while (true) {
      const Move known = first_in_witness(shape);
      const Board earlier = (positions_of(shape, rest_.free) & oracle_.allowed().positions()[shape])
                                .before(known.position);
      if (earlier.empty()) {
        rest_ = after(known);
        std::erase(witness_, known);
        return known;
      }
      // Long refutations of single positions mostly share their work, so ask for them together.
      // But where the pieces fit easily but for that position, this is far worse, so it is bounded.
      const int worth_in_refusals = std::min(earlier.count() / 2, most_refusals_a_joint_question);
      const bool is_joint = may_ask_jointly && refusal_nodes > 0 && worth_in_refusals > 0;
      const Board asked = is_joint ? earlier : Board::only(earlier.first());
      const Verdict verdict =
          ask_about(shape, asked, is_joint ? refusal_nodes * worth_in_refusals : UINT64_MAX);
      if (verdict == Verdict::unknown) {
        if (!is_joint) return std::nullopt;
        may_ask_jointly = false;
      }
      if (verdict == Verdict::no) {
        asked.for_each([&](int position) { oracle_.allowed().forbid({shape, position}); });
        refusal_nodes = oracle_.hardness();
      }
    }
  }

  /// A packing of the pieces that are not placed yet.
  [[nodiscard]] const std::vector<Move>& witness() const { return witness_; }

 private:
  static constexpr int most_refusals_a_joint_question = 10;

  [[nodiscard]] Move first_in_witness(int shape) const {
    Move first{shape, Board::size * Board::size};
    for (const Move& move : witness_) {
      if (move.shape == shape) first.position = std::min(first.position, move.position);
    }
    return first;
  }

  [[nodiscard]] Question<Board> after(Move move) const {
    Question<Board> question = rest_;
    question.free = question.free.without(cells_of<Board>(move.shape, move.position));
    question.supply.take(move.shape);
    return question;
  }

  /// Can the rest be packed with a piece of this shape at one of these positions? If so, that
  /// packing becomes the witness.
  Verdict ask_about(int shape, const Board& positions, std::uint64_t most_nodes) {
    const bool is_single = positions.count() == 1;
    const Move move{shape, positions.first()};
    const Verdict verdict = oracle_.ask(
        is_single ? after(move) : Question<Board>{rest_.free, rest_.supply, shape, positions},
        most_nodes);
    if (verdict == Verdict::yes) {
      witness_ = oracle_.packing();
      if (is_single) witness_.push_back(move);
    }
    return verdict;
  }

  Oracle<Board>& oracle_;
  Question<Board> rest_;
  std::vector<Move> witness_;
};

}  // namespace tessera::square
