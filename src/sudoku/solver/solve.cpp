#include <algorithm>
#include <utility>

#include "core/jobs.hpp"
#include "sudoku/solver/nine.hpp"
#include "sudoku/solver/search.hpp"
#include "tessera/sudoku.hpp"

namespace tessera::sudoku {
namespace {

/// Keeps the jobs in the cache, and the lanes full nearly all the time.
constexpr std::size_t nines_at_once = 512;

bool is_nine(const Grid& grid) {
  return grid.box == Box{3, 3};
}

Verdict verdict_of(Count found) {
  if (!found.complete) return Verdict::unknown;
  if (found.solutions == 0) return Verdict::none;
  return found.solutions == 1 ? Verdict::unique : Verdict::multiple;
}

solver::SearchResult search_any_size(const Grid& puzzle, std::uint64_t limit,
                                     const Control& control) {
  const solver::Houses houses(puzzle.box);
  solver::Digits unused = (solver::Digits{1} << houses.size()) - 1;
  for (const int clue : puzzle.cells) unused &= ~(solver::Digits{1} << clue >> 1);
  return solver::search({houses, puzzle.cells}, {.limit = limit, .interchangeable = unused},
                        control);
}

Answer solve_any_size(const Grid& puzzle, const Control& control) {
  if (must_stop(control)) return {};
  solver::SearchResult result = search_any_size(puzzle, 2, control);
  Answer answer{verdict_of(result.found), {}};
  if (answer.verdict == Verdict::unique) answer.solution = {puzzle.box, std::move(result.solution)};
  return answer;
}

Answer answer_of(const solver::NineJob& job) {
  const Verdict verdict = verdict_of(job.found);
  return {verdict, verdict == Verdict::unique ? solver::grid_of(job.cells) : Grid{}};
}

void append_answers(std::span<const Grid> puzzles, const Control& control,
                    std::vector<Answer>& answers) {
  std::vector<solver::NineJob> jobs;
  jobs.reserve(puzzles.size());
  for (const Grid& puzzle : puzzles) {
    validate(puzzle);
    if (is_nine(puzzle)) jobs.push_back({solver::nine_of(puzzle), {0, false}});
  }
  if (!jobs.empty() && !must_stop(control)) solver::search_nines(jobs, 2, control);
  auto job = jobs.begin();
  for (const Grid& puzzle : puzzles) {
    answers.push_back(is_nine(puzzle) ? answer_of(*job++) : solve_any_size(puzzle, control));
  }
}

}  // namespace

Answer solve(const Grid& puzzle, const Control& control) {
  return std::move(solve({&puzzle, 1}, control).front());
}

std::vector<Answer> solve(std::span<const Grid> puzzles, const Control& control) {
  std::vector<Answer> answers;
  answers.reserve(puzzles.size());
  for (std::size_t first = 0; first < puzzles.size(); first += nines_at_once) {
    append_answers(puzzles.subspan(first, std::min(nines_at_once, puzzles.size() - first)), control,
                   answers);
  }
  return answers;
}

Count count(const Grid& puzzle, std::uint64_t limit, const Control& control) {
  validate(puzzle);
  if (limit == 0) return {};
  if (!is_nine(puzzle)) return search_any_size(puzzle, limit, control).found;
  solver::NineJob job{solver::nine_of(puzzle), {}};
  solver::search_nines({&job, 1}, limit, control);
  return job.found;
}

}  // namespace tessera::sudoku
