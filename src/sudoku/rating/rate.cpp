#include <utility>

#include "sudoku/rating/effort.hpp"
#include "sudoku/rating/ladder.hpp"
#include "sudoku/rating/path.hpp"
#include "sudoku/rating/steps.hpp"
#include "tessera/error.hpp"
#include "tessera/sudoku_rating.hpp"

namespace tessera::sudoku {
namespace {

template <class Result>
Result of_proper_puzzle(Result result) {
  if (result.verdict == Verdict::none) throw InputError("the puzzle has no solution");
  if (result.verdict != Verdict::unique) throw InputError("the puzzle has several solutions");
  return result;
}

Explanation explanation_of(const Grid& puzzle, Reach reach, const Control& control) {
  const Answer answer = solve(puzzle, control);
  if (answer.verdict != Verdict::unique) return {answer.verdict};
  return steps_from(puzzle, answer.solution, reach, control);
}

}  // namespace

Rating try_rate(const Grid& puzzle, const Control& control) {
  const Answer answer = solve(puzzle, control);
  if (answer.verdict != Verdict::unique) return {answer.verdict};
  const Houses houses(puzzle.box);
  const techniques::Board start(houses, puzzle);
  techniques::Path path(start, answer.solution, control);
  std::vector<techniques::Move> moves;
  while (auto move = path.advance()) moves.push_back(std::move(*move));
  if (!path.is_finished()) return {};
  return {Verdict::unique,
          {path.hardest() / 10.0, techniques::level_of(path.hardest()),
           effort(start, answer.solution, moves)}};
}

Explanation try_explain(const Grid& puzzle, const Control& control) {
  return explanation_of(puzzle, Reach::solution, control);
}

Explanation try_hint(const Grid& puzzle, const Control& control) {
  return explanation_of(puzzle, Reach::one_step, control);
}

Difficulty rate(const Grid& puzzle) {
  return of_proper_puzzle(try_rate(puzzle)).difficulty;
}

std::vector<Step> explain(const Grid& puzzle) {
  return of_proper_puzzle(try_explain(puzzle)).steps;
}

std::optional<Step> hint(const Grid& puzzle) {
  std::vector<Step> steps = of_proper_puzzle(try_hint(puzzle)).steps;
  if (steps.empty()) return std::nullopt;
  return std::move(steps.front());
}

}  // namespace tessera::sudoku
