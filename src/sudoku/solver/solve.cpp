#include <algorithm>
#include <optional>
#include <utility>

#include "core/jobs.hpp"
#include "sudoku/solver/nine.hpp"
#include "sudoku/solver/search.hpp"
#include "tessera/sudoku.hpp"
#include "tessera/sudoku_listing.hpp"

// The lanes find a 9x9's solutions in an order that depends on the processor, so which of several
// comes first is always left to the general search.

namespace tessera::sudoku {
namespace {

/// Keeps the jobs in the cache, and the lanes full nearly all the time.
constexpr std::size_t nines_at_once = 512;

bool is_nine(const Grid& grid) {
  return grid.box == Box{3, 3};
}

Verdict verdict_of(Count found) {
  if (found.solutions > 1) return Verdict::multiple;
  if (!found.complete) return Verdict::unknown;
  return found.solutions == 1 ? Verdict::unique : Verdict::none;
}

/// Whether a puzzle with several solutions is answered with the first of them.
enum class Wanted { only_solution, any_solution };

class Answerer {
 public:
  Answerer(Wanted wanted, const Control& control) : wanted_(wanted), control_(control) {}

  std::vector<Answer> answer(std::span<const Grid> puzzles) {
    std::vector<Answer> answers;
    answers.reserve(puzzles.size());
    for (std::size_t start = 0; start < puzzles.size(); start += nines_at_once) {
      append(puzzles.subspan(start, std::min(nines_at_once, puzzles.size() - start)), answers);
    }
    return answers;
  }

 private:
  void append(std::span<const Grid> puzzles, std::vector<Answer>& answers) {
    std::vector<solver::NineJob> jobs;
    jobs.reserve(puzzles.size());
    for (const Grid& puzzle : puzzles) {
      validate(puzzle);
      if (is_nine(puzzle)) jobs.push_back({solver::nine_of(puzzle), {0, false}});
    }
    if (!jobs.empty() && !must_stop(control_)) solver::search_nines(jobs, 2, control_);
    auto job = jobs.begin();
    for (const Grid& puzzle : puzzles) {
      answers.push_back(is_nine(puzzle) ? of_nine(puzzle, *job++) : of_any_size(puzzle));
    }
  }

  Answer of_nine(const Grid& puzzle, const solver::NineJob& job) {
    const Verdict verdict = verdict_of(job.found);
    if (verdict == Verdict::multiple && wanted_ == Wanted::any_solution) return of_any_size(puzzle);
    return {verdict, verdict == Verdict::unique ? solver::grid_of(job.cells) : Grid{}};
  }

  Answer of_any_size(const Grid& puzzle) {
    if (must_stop(control_)) return {};
    if (!houses_ || puzzle.box != box_) houses_.emplace(box_ = puzzle.box);
    const bool any = wanted_ == Wanted::any_solution;
    // Without interchangeable digits the search goes as it does for a listing.
    solver::SearchResult result = solver::search(
        {*houses_, puzzle.cells},
        {.limit = 2, .interchangeable = any ? 0 : solver::unused_digits(puzzle)}, control_);
    Answer answer{verdict_of(result.found), {}};
    if (answer.verdict == Verdict::unique || (any && answer.verdict == Verdict::multiple)) {
      answer.solution = {puzzle.box, std::move(result.solution)};
    }
    return answer;
  }

  Wanted wanted_;
  const Control& control_;
  Box box_;
  std::optional<Houses> houses_;  ///< Those of `box_`.
};

/// Looks for one solution past the limit, to know whether the list is whole.
Count search_and_deliver(const Grid& puzzle, std::uint64_t limit,
                         const std::function<void(const Grid&)>& deliver, const Control& control) {
  const Houses houses(puzzle.box);
  std::uint64_t found = 0;
  const auto pass_on = [&](const solver::Board& board) {
    if (found++ < limit) deliver({puzzle.box, board.digits()});
  };
  const std::uint64_t sought = std::max<std::uint64_t>({limit, limit + 1, 2});
  return solver::search({houses, puzzle.cells}, {.limit = sought, .on_solution = pass_on}, control)
      .found;
}

}  // namespace

Answer solve(const Grid& puzzle, const Control& control) {
  return std::move(solve({&puzzle, 1}, control).front());
}

std::vector<Answer> solve(std::span<const Grid> puzzles, const Control& control) {
  return Answerer(Wanted::only_solution, control).answer(puzzles);
}

Answer solve_any(const Grid& puzzle, const Control& control) {
  return std::move(solve_any({&puzzle, 1}, control).front());
}

std::vector<Answer> solve_any(std::span<const Grid> puzzles, const Control& control) {
  return Answerer(Wanted::any_solution, control).answer(puzzles);
}

Count count(const Grid& puzzle, std::uint64_t limit, const Control& control) {
  validate(puzzle);
  if (limit == 0) return {};
  if (is_nine(puzzle)) {
    solver::NineJob job{solver::nine_of(puzzle), {}};
    solver::search_nines({&job, 1}, limit, control);
    return job.found;
  }
  const Houses houses(puzzle.box);
  const solver::SearchPlan plan{.limit = limit, .interchangeable = solver::unused_digits(puzzle)};
  return solver::search({houses, puzzle.cells}, plan, control).found;
}

Listing list_solutions(const Grid& puzzle, std::uint64_t limit,
                       const std::function<void(const Grid&)>& deliver, const Control& control) {
  validate(puzzle);
  if (must_stop(control)) return {Verdict::unknown, 0, ListEnd::stopped};
  if (is_nine(puzzle) && limit > 0) {
    const Answer answer = solve(puzzle, control);
    if (answer.verdict == Verdict::none) return {Verdict::none};
    if (answer.verdict == Verdict::unique) {
      deliver(answer.solution);
      return {Verdict::unique, 1};
    }
  }
  const Count found = search_and_deliver(puzzle, limit, deliver, control);
  if (found.solutions > limit) return {verdict_of(found), limit, ListEnd::limit};
  return {verdict_of(found), found.solutions,
          found.complete ? ListEnd::complete : ListEnd::stopped};
}

}  // namespace tessera::sudoku
