#include "sudoku/deduction/route.hpp"

#include <algorithm>
#include <tuple>

#include "sudoku/rating/effort.hpp"
#include "sudoku/rating/ladder.hpp"
#include "sudoku/rating/path.hpp"

namespace tessera::sudoku::variants::deduction {
namespace {

/// About as long as the classic chains are given.
constexpr std::int64_t work_for_contradictions = 30'000'000;

/// Ties between moves go to the earlier rule, and a file does not keep the order of rules.
Puzzle with_rules_sorted(Puzzle puzzle) {
  std::stable_sort(puzzle.rules.begin(), puzzle.rules.end(), [](const Rule& a, const Rule& b) {
    return std::tie(a.kind, a.cells) < std::tie(b.kind, b.cells);
  });
  return puzzle;
}

}  // namespace

Route::Route(const Puzzle& puzzle, const Digits& filled, const Digits& solution,
             const Control& control)
    : puzzle_(with_rules_sorted(puzzle)),
      propagator_(puzzle_),
      scene_(puzzle_, propagator_),
      marks_(propagator_.marks_of(filled)),
      solution_{{}, solution},
      control_(control),
      chain_work_(techniques::Path::usual_work, control),
      rule_work_(work_for_contradictions, control) {}

std::optional<Move> Route::advance() {
  if (is_finished()) return std::nullopt;
  Move move = next_move();
  // A search that was stopped may have missed an easier move.
  if (must_stop(control_)) return std::nullopt;
  hardest_ = std::max(hardest_, move.rating);
  play(move, propagator_.peers(), marks_);
  // The chains in hand are good until a digit is placed: their wording would then be stale.
  if (move.placed) waiting_.clear();
  return move;
}

Move Route::next_move() {
  const Level most = waiting_.empty() ? Level::expert : Level::hard;
  if (auto move = easiest_move(scene_, marks_, most)) return std::move(*move);
  const Board board = scene_.board_of(marks_);
  while (!waiting_.empty()) {
    Move move = std::move(waiting_.back());
    waiting_.pop_back();
    if (trim(move, board)) return move;
  }
  if (most != Level::expert) return next_move();
  waiting_ = find_chains(board);
  if (waiting_.empty()) return trial_and_error(board, solution_);
  std::reverse(waiting_.begin(), waiting_.end());
  Move move = std::move(waiting_.back());
  waiting_.pop_back();
  return move;
}

std::vector<Move> Route::find_chains(const Board& board) {
  const techniques::ChainTask task{board, solution_, hardest_, chain_work_};
  const techniques::ChainTask rule_task{board, solution_, hardest_, rule_work_};
  const bool has_ties = !propagator_.ties().list.empty();
  std::vector<Move> moves;
  for (const techniques::ChainTechnique find : techniques::extreme_techniques()) {
    if (!chain_work_.is_spent()) moves = find(task);
    if (moves.empty() && has_ties && find == techniques::simple_chains) {
      // Longer chains that are blind to the rules are seldom the way in.
      moves = contradictions(scene_, marks_, rule_task, Level::medium);
      return moves.empty() ? contradictions(scene_, marks_, rule_task, Level::hard) : moves;
    }
    // Dynamic chains miss the singles of extra houses.
    if (moves.empty() && find == techniques::dynamic_chains) {
      moves = contradictions(scene_, marks_, rule_task, Level::hard);
    }
    if (!moves.empty()) break;
  }
  return moves;
}

std::optional<Difficulty> Route::rate() {
  const Board start = scene_.board_of(marks_);
  std::vector<Move> moves;
  while (std::optional<Move> move = advance()) {
    move->reason = nullptr;
    // Cages, lines and clues show where to look, so each of their many steps is soon found.
    if (!propagator_.ties().list.empty()) move->rating = std::max(1, (move->rating - 10) / 4);
    moves.push_back(std::move(*move));
  }
  if (!is_finished()) return std::nullopt;
  return Difficulty{hardest_ / 10.0, techniques::level_of(hardest_),
                    effort(start, solution_, moves)};
}

}  // namespace tessera::sudoku::variants::deduction
