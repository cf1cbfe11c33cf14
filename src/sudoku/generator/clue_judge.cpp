#include "sudoku/generator/clue_judge.hpp"

#include <utility>

#include "sudoku/solver/search.hpp"

namespace tessera::sudoku::generator {
namespace {

Clue clue_with(Count rivals) {
  if (rivals.solutions > 0) return Clue::needed;
  return rivals.complete ? Clue::spare : Clue::unknown;
}

}  // namespace

std::span<const Clue> ClueJudge::judge(std::span<const ClueQuestion> questions) {
  answers_.clear();
  if (houses_.size() != 9) {
    for (const ClueQuestion& question : questions) answers_.push_back(clue_with(rivals(question)));
    return answers_;
  }
  jobs_.clear();
  for (const ClueQuestion& question : questions) {
    jobs_.push_back({solver::nine_of(*question.puzzle), {}});
    jobs_.back().cells[question.cell] ^= solver::nine_digits;
  }
  solver::search_nines(jobs_, 1, control_);
  for (const solver::NineJob& job : jobs_) answers_.push_back(clue_with(job.found));
  return answers_;
}

Count ClueJudge::rivals(const ClueQuestion& question) const {
  std::vector<std::uint8_t> clues = question.puzzle->cells;
  const int digit = std::exchange(clues[question.cell], 0);
  solver::Board board(houses_, clues);
  board.keep(question.cell, ~digit_of_clue(digit));
  // A rival tends to differ from the solution in few cells.
  const solver::SearchPlan plan{.limit = 1, .guide = question.solution->cells, .budget = budget_};
  return solver::search(std::move(board), plan, control_).found;
}

}  // namespace tessera::sudoku::generator
