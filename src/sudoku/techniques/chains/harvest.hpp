#pragma once

#include <optional>
#include <vector>

#include "sudoku/techniques/chains/chains.hpp"
#include "sudoku/techniques/chains/hypothesis.hpp"

namespace tessera::sudoku::techniques {

/// The rating of a chain whose proof has `length` facts: a tenth above `base` for each step of a
/// roughly geometric series.
int chain_rating(int base, int length);

/// Gathers the moves that a chain technique returns.
class Harvest {
 public:
  explicit Harvest(const ChainTask& task) : task_(task) {}

  /// The longest proof from this base that is still wanted; 0 if none is.
  [[nodiscard]] int longest_wanted(int base) const;

  /// True once a move leaves the puzzle's rating where it is.
  [[nodiscard]] bool has_free_move() const { return easiest_ && *easiest_ <= task_.hardest_so_far; }

  void add(Move move, int length);

  /// Adds the move of a hypothesis that has failed, if it is wanted.
  void add_refutation(const Hypothesis& failed, std::string_view technique, int base);

  /// First the moves that lead straight to a digit, and among equals the shortest.
  std::vector<Move> take();

 private:
  struct Found {
    Move move;
    bool leads_to_digit;
    int length;
  };

  const ChainTask& task_;
  std::optional<int> easiest_;
  std::vector<Found> found_;
};

}  // namespace tessera::sudoku::techniques
