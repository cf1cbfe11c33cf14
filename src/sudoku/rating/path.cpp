#include "sudoku/rating/path.hpp"

#include <algorithm>

#include "sudoku/rating/ladder.hpp"
#include "sudoku/techniques/chains/chains.hpp"
#include "sudoku/techniques/patterns.hpp"

namespace tessera::sudoku::techniques {
namespace {

template <int Size>
std::vector<Move> wing_of_size(const ChainTask& task) {
  std::optional<Move> move = large_wing(task.board, Size);
  return move ? std::vector{std::move(*move)} : std::vector<Move>{};
}

}  // namespace

std::span<const ChainTechnique> extreme_techniques() {
  static constexpr ChainTechnique all[] = {
      wing_of_size<6>,
      simple_chains,
      wing_of_size<7>,
      nishio,
      multiple_chains,
      dynamic_chains,
      dynamic_chains_with_patterns,
      nested_chains,
  };
  return all;
}

std::optional<Move> Path::advance() {
  if (is_finished()) return std::nullopt;
  Move move = next_move();
  // A search that was stopped may have missed an easier move.
  if (must_stop(control_)) return std::nullopt;
  hardest_ = std::max(hardest_, move.rating);
  play(move, board_);
  return move;
}

Move Path::next_move() {
  if (auto move = waiting_move()) return std::move(*move);
  if (auto move = easiest_pattern(board_)) return std::move(*move);
  for (const auto find : extreme_techniques()) {
    if (work_.is_spent()) break;
    waiting_ = find({board_, solution_, hardest_, work_});
    std::reverse(waiting_.begin(), waiting_.end());
    if (auto move = waiting_move()) return std::move(*move);
  }
  return trial_and_error(board_, solution_);
}

/// The chains in hand are good until a digit can be placed: their wording would then be stale.
std::optional<Move> Path::waiting_move() {
  if (!waiting_.empty() && (hidden_single(board_) || naked_single(board_))) waiting_.clear();
  while (!waiting_.empty()) {
    Move move = std::move(waiting_.back());
    waiting_.pop_back();
    if (!trim(move, board_)) continue;
    if (move.placed) waiting_.clear();
    return move;
  }
  return std::nullopt;
}

}  // namespace tessera::sudoku::techniques
