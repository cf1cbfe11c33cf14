#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sudoku/techniques/board.hpp"
#include "sudoku/techniques/chains/chains.hpp"
#include "sudoku/techniques/move.hpp"

namespace tessera::sudoku::techniques {

using ChainTechnique = std::vector<Move> (*)(const ChainTask&);

/// What follows the ladder of patterns, in the scale's order.
std::span<const ChainTechnique> extreme_techniques();

/// The way through a puzzle that always takes the easiest technique with a move.
class Path {
 public:
  /// Chains may derive this many facts for one puzzle, a few seconds' work. After that, where no
  /// pattern has a move, the path goes on by trial and error.
  static constexpr std::int64_t usual_work = 200'000'000;

  /// `solution` is the puzzle's only one, and must outlive the path, as must `control`.
  Path(const Board& start, const Grid& solution, const Control& control,
       std::int64_t work = usual_work)
      : board_(start), solution_(solution), control_(control), work_(work, control) {}

  /// Plays the next move and returns it; nullopt once the grid is full, or after a stop.
  std::optional<Move> advance();

  [[nodiscard]] bool is_finished() const { return board_.empty_cells() == 0; }

  /// The highest rating so far, in tenths.
  [[nodiscard]] int hardest() const { return hardest_; }

 private:
  Move next_move();
  std::optional<Move> waiting_move();

  Board board_;
  const Grid& solution_;
  const Control& control_;
  Work work_;
  int hardest_ = 0;
  std::vector<Move> waiting_;  ///< What the last search for chains found, the next move last.
};

}  // namespace tessera::sudoku::techniques
