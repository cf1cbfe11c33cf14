#include "render/book/answers.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/jobs.hpp"
#include "sudoku/rating/level.hpp"
#include "tessera/error.hpp"

namespace tessera::render {
namespace {

using sudoku::Verdict;

struct Worked {
  Verdict verdict = Verdict::unknown;
  BookPuzzle entry = {};
};

Worked work_out(const sudoku::Grid& puzzle, const Control& control) {
  sudoku::Answer answer = sudoku::solve(puzzle, control);
  if (answer.verdict != Verdict::unique) return {answer.verdict};
  const auto level = sudoku::level_within(puzzle, sudoku::Level::extreme, control);
  if (!level) return {};
  return {Verdict::unique, {puzzle, std::move(answer.solution), *level}};
}

}  // namespace

std::optional<std::vector<BookPuzzle>> with_answers(std::span<const sudoku::Grid> puzzles,
                                                    const Control& control) {
  std::vector<BookPuzzle> entries;
  std::size_t begun = 0;
  const auto next = [&] { return begun < puzzles.size() ? std::optional(begun++) : std::nullopt; };
  const auto work = [&](std::size_t index, unsigned) { return work_out(puzzles[index], control); };
  run_in_order(thread_count(control), next, work, [&](Worked worked) {
    if (worked.verdict == Verdict::unknown) return false;
    if (worked.verdict != Verdict::unique) {
      throw InputError(
          fmt::format("puzzle {} has {}", entries.size() + 1,
                      worked.verdict == Verdict::none ? "no solution" : "several solutions"));
    }
    entries.push_back(std::move(worked.entry));
    return true;
  });
  if (entries.size() < puzzles.size()) return std::nullopt;
  return entries;
}

}  // namespace tessera::render
