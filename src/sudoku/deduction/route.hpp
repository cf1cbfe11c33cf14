#pragma once

#include <optional>
#include <vector>

#include "sudoku/deduction/scene.hpp"

namespace tessera::sudoku::variants::deduction {

/// The way through a variant that always takes the easiest technique with a move. It always ends:
/// where none has one, or the chains have had their share of work, it goes on by trial and error.
class Route {
 public:
  /// `solution` is the only one that `filled` has. `control` must outlive the route.
  Route(const Puzzle& puzzle, const Digits& filled, const Digits& solution, const Control& control);

  /// Plays the next move and returns it; nullopt once the grid is full, or after a stop.
  std::optional<Move> advance();

  [[nodiscard]] bool is_finished() const { return propagator_.is_full(marks_); }
  [[nodiscard]] const Houses& houses() const { return scene_.houses; }

  /// Goes all the way. Nullopt after a stop.
  std::optional<Difficulty> rate();

 private:
  Move next_move();
  std::vector<Move> find_chains(const Board& board);

  Puzzle puzzle_;
  Propagator propagator_;
  Scene scene_;
  Marks marks_;
  Grid solution_;
  const Control& control_;
  Work chain_work_;
  Work rule_work_;
  int hardest_ = 0;
  std::vector<Move> waiting_;  ///< What the last search for chains found, the next move last.
};

}  // namespace tessera::sudoku::variants::deduction
