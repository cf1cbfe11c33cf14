#include "sudoku/rating/rate.hpp"

#include <limits>
#include <utility>

#include "sudoku/rating/effort.hpp"
#include "sudoku/rating/ladder.hpp"
#include "sudoku/rating/path.hpp"
#include "sudoku/techniques/wording.hpp"
#include "tessera/error.hpp"

namespace tessera::sudoku {
namespace {

Grid only_solution(const Grid& puzzle) {
  Answer answer = solve(puzzle);
  if (answer.verdict == Verdict::none) throw InputError("the puzzle has no solution");
  if (answer.verdict != Verdict::unique) throw InputError("the puzzle has several solutions");
  return std::move(answer.solution);
}

Step step_of(const techniques::Houses& houses, const techniques::Move& move) {
  const auto candidate = [&](techniques::Mark mark) {
    return Candidate{mark.cell / houses.size(), mark.cell % houses.size(), mark.digit + 1};
  };
  Step step{std::string(move.technique), move.rating / 10.0, {}, {}, sentence(houses, move)};
  if (move.placed) step.placed = candidate(*move.placed);
  for (const techniques::Mark mark : move.removed) step.removed.push_back(candidate(mark));
  return step;
}

}  // namespace

Difficulty rate_solved(const Grid& puzzle, const Grid& solution) {
  const techniques::Houses houses(puzzle.box);
  const techniques::Board start(houses, puzzle);
  techniques::Path path(start, solution);
  std::vector<techniques::Move> moves;
  while (auto move = path.advance()) moves.push_back(std::move(*move));
  return {path.hardest() / 10.0, techniques::level_of(path.hardest()),
          effort(start, solution, moves)};
}

std::vector<Step> explain_solved(const Grid& puzzle, const Grid& solution, std::size_t most) {
  const techniques::Houses houses(puzzle.box);
  techniques::Path path(techniques::Board(houses, puzzle), solution);
  std::vector<Step> steps;
  while (steps.size() < most) {
    const std::optional<techniques::Move> move = path.advance();
    if (!move) break;
    steps.push_back(step_of(houses, *move));
  }
  return steps;
}

Difficulty rate(const Grid& puzzle) {
  return rate_solved(puzzle, only_solution(puzzle));
}

std::vector<Step> explain(const Grid& puzzle) {
  return explain_solved(puzzle, only_solution(puzzle), std::numeric_limits<std::size_t>::max());
}

std::optional<Step> hint(const Grid& puzzle) {
  std::vector<Step> steps = explain_solved(puzzle, only_solution(puzzle), 1);
  if (steps.empty()) return std::nullopt;
  return std::move(steps.front());
}

}  // namespace tessera::sudoku
