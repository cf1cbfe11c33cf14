#include <algorithm>

#include "sudoku/variants/solver.hpp"
#include "tessera/sudoku_variants.hpp"

namespace tessera::sudoku::variants {
namespace {

Count search_puzzle(const Puzzle& puzzle, std::uint64_t limit,
                    std::function<void(const Digits&)> deliver, const Control& control) {
  const Model model = model_of(puzzle);
  const std::vector<Mask> candidates = candidates_of(puzzle.size, puzzle.cells);
  return Solver(model).search({candidates, limit, std::move(deliver)}, control);
}

Verdict verdict_from(Count found) {
  if (found.solutions > 1) return Verdict::multiple;
  if (!found.complete) return Verdict::unknown;
  return found.solutions == 1 ? Verdict::unique : Verdict::none;
}

}  // namespace

Answer solve(const Puzzle& puzzle, const Control& control) {
  Answer answer = solve_any(puzzle, control);
  if (answer.verdict != Verdict::unique) answer.solution.clear();
  return answer;
}

Answer solve_any(const Puzzle& puzzle, const Control& control) {
  if (const std::optional<Grid> classic = to_grid(puzzle)) {
    sudoku::Answer answer = sudoku::solve_any(*classic, control);
    return {answer.verdict, std::move(answer.solution.cells)};
  }
  Answer answer;
  const auto keep_first = [&](const Digits& solution) {
    if (answer.solution.empty()) answer.solution = solution;
  };
  answer.verdict = verdict_from(search_puzzle(puzzle, 2, keep_first, control));
  if (answer.verdict == Verdict::unknown) answer.solution.clear();
  return answer;
}

Count count(const Puzzle& puzzle, std::uint64_t limit, const Control& control) {
  const std::optional<Grid> classic = to_grid(puzzle);
  return classic ? sudoku::count(*classic, limit, control)
                 : search_puzzle(puzzle, limit, nullptr, control);
}

Listing list_solutions(const Puzzle& puzzle, std::uint64_t limit,
                       const std::function<void(const Digits&)>& deliver, const Control& control) {
  if (const std::optional<Grid> classic = to_grid(puzzle)) {
    const auto deliver_cells = [&](const Grid& solution) { deliver(solution.cells); };
    return sudoku::list_solutions(*classic, limit, deliver_cells, control);
  }
  Listing listing;
  const auto deliver_within_limit = [&](const Digits& solution) {
    if (listing.solutions == limit) return;
    ++listing.solutions;
    deliver(solution);
  };
  // One more than the limit tells whether the list is whole, and two give the verdict.
  const std::uint64_t sought = std::max({limit, limit + 1, std::uint64_t{2}});
  const Count found = search_puzzle(puzzle, sought, deliver_within_limit, control);
  listing.verdict = verdict_from(found);
  if (!found.complete) listing.end = ListEnd::stopped;
  if (found.solutions > limit) listing.end = ListEnd::limit;
  return listing;
}

}  // namespace tessera::sudoku::variants
