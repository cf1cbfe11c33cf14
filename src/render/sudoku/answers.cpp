#include "render/sudoku/answers.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/jobs.hpp"
#include "sudoku/rating/level.hpp"
#include "tessera/error.hpp"
#include "tessera/sudoku_variant_setting.hpp"

namespace tessera::render {
namespace {

using sudoku::Verdict;

sudoku::Rating rating_of(const AnySudoku& puzzle, Grading grading, const Control& control) {
  const auto* grid = std::get_if<sudoku::Grid>(&puzzle);
  if (grid == nullptr) return rate(std::get<sudoku::variants::Puzzle>(puzzle), control);
  if (grading == Grading::effort) return sudoku::try_rate(*grid, control);
  const auto level = sudoku::level_within(*grid, sudoku::Level::extreme, control);
  return level ? sudoku::Rating{Verdict::unique, {0, *level}} : sudoku::Rating{};
}

Verdict work_out(BookPuzzle& entry, Grading grading, const Control& control) {
  Verdict verdict = Verdict::unknown;
  if (const auto* grid = std::get_if<sudoku::Grid>(&entry.puzzle)) {
    sudoku::Answer answer = sudoku::solve(*grid, control);
    verdict = answer.verdict;
    entry.solution = std::move(answer.solution.cells);
  } else {
    auto answer = solve(std::get<sudoku::variants::Puzzle>(entry.puzzle), control);
    verdict = answer.verdict;
    entry.solution = std::move(answer.solution);
  }
  if (verdict != Verdict::unique || grading == Grading::none) return verdict;
  const sudoku::Rating rating = rating_of(entry.puzzle, grading, control);
  entry.difficulty = rating.difficulty;
  return rating.verdict;
}

}  // namespace

bool work_out_answers(std::span<BookPuzzle> puzzles, Grading grading, const Control& control) {
  std::size_t begun = 0;
  std::size_t done = 0;
  const auto next = [&] { return begun < puzzles.size() ? std::optional(begun++) : std::nullopt; };
  const auto work = [&](std::size_t index, unsigned) {
    return work_out(puzzles[index], grading, control);
  };
  run_in_order(thread_count(control), next, work, [&](Verdict verdict) {
    if (verdict == Verdict::unknown) return false;
    ++done;
    if (verdict == Verdict::unique) return true;
    throw InputError(fmt::format("puzzle {} has {}", done,
                                 verdict == Verdict::none ? "no solution" : "several solutions"));
  });
  return done == puzzles.size();
}

}  // namespace tessera::render
