#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/jobs.hpp"
#include "sudoku/rating/steps.hpp"
#include "sudoku/solver/search.hpp"
#include "sudoku/techniques/board.hpp"
#include "tessera/error.hpp"
#include "tessera/sudoku_play.hpp"

namespace tessera::sudoku {
namespace {

// A flaw only adds detail to a verdict that is proved already, so its searches are short.
constexpr std::uint64_t most_solutions_counted = 1000;
constexpr std::uint64_t dead_ends_for_counting = 5000;
constexpr std::uint64_t dead_ends_for_a_clue = 500;
constexpr int most_clues_in_doubt = 8;

Count count_briefly(const Houses& houses, const Grid& puzzle, std::uint64_t limit,
                    std::uint64_t dead_ends, const Control& control) {
  const solver::SearchPlan plan{
      .limit = limit, .budget = dead_ends, .interchangeable = solver::unused_digits(puzzle)};
  return solver::search({houses, puzzle.cells}, plan, control).found;
}

/// Clues that have no solution even alone: each clue goes if what is left still has none.
std::vector<Cell> contradiction_in(Grid puzzle, const Control& control) {
  const Houses houses(puzzle.box);
  std::vector<Cell> kept;
  int in_doubt = 0;
  for (int cell = 0; cell < houses.cell_count(); ++cell) {
    const std::uint8_t clue = std::exchange(puzzle.cells[cell], 0);
    if (clue == 0) continue;
    if (in_doubt < most_clues_in_doubt && !must_stop(control)) {
      const Count without = count_briefly(houses, puzzle, 1, dead_ends_for_a_clue, control);
      if (without.complete && without.solutions == 0) continue;
      in_doubt += without.complete ? 0 : 1;
    }
    puzzle.cells[cell] = clue;
    kept.push_back(houses.position(cell));
  }
  return kept;
}

Flaw why_unsolvable(const Grid& puzzle, const Control& control) {
  std::vector<Cell> cells = clashes(puzzle);
  if (!cells.empty()) {
    return {"No solution: the marked clues repeat a digit in a row, column or box.", cells};
  }
  cells = contradiction_in(puzzle, control);
  return {fmt::format("No solution: the {} marked clues cannot all hold.", cells.size()), cells};
}

Flaw why_ambiguous(const Grid& puzzle, const Control& control) {
  const Count found = count_briefly(Houses(puzzle.box), puzzle, most_solutions_counted,
                                    dead_ends_for_counting, control);
  const bool exact = found.complete && found.solutions < most_solutions_counted;
  return {fmt::format("The puzzle has {}{} solutions, so it needs more clues.",
                      exact ? "" : "at least ", std::max<std::uint64_t>(2, found.solutions))};
}

bool keeps_clues(const Grid& filled, const Grid& puzzle) {
  validate(puzzle);
  validate(filled);
  return filled.box == puzzle.box &&
         std::equal(puzzle.cells.begin(), puzzle.cells.end(), filled.cells.begin(),
                    [](int clue, int digit) { return clue == 0 || clue == digit; });
}

std::vector<Cell> wrong_cells(const Grid& filled, const Grid& solution) {
  const Houses houses(filled.box);
  std::vector<Cell> wrong;
  for (int cell = 0; cell < houses.cell_count(); ++cell) {
    const int digit = filled.cells[cell];
    if (digit != 0 && digit != solution.cells[cell]) wrong.push_back(houses.position(cell));
  }
  return wrong;
}

}  // namespace

std::vector<Cell> clashes(const Grid& grid) {
  validate(grid);
  const Houses houses(grid.box);
  std::vector<Cell> found;
  for (int cell = 0; cell < houses.cell_count(); ++cell) {
    if (grid.cells[cell] == 0) continue;
    bool repeated = false;
    for (const int house : houses.houses_of(cell)) {
      for (const int peer : houses.cells(house)) {
        repeated |= peer != cell && grid.cells[peer] == grid.cells[cell];
      }
    }
    if (repeated) found.push_back(houses.position(cell));
  }
  return found;
}

bool is_solved(const Grid& puzzle, const Grid& filled) {
  return keeps_clues(filled, puzzle) &&
         std::count(filled.cells.begin(), filled.cells.end(), 0) == 0 && clashes(filled).empty();
}

std::vector<Candidate> candidates(const Grid& grid) {
  validate(grid);
  const Houses houses(grid.box);
  const techniques::Board board(houses, grid);
  std::vector<Candidate> found;
  for (int cell = 0; cell < houses.cell_count(); ++cell) {
    const Cell at = houses.position(cell);
    for (const int digit : Members(board.digits(cell))) {
      found.push_back({at.row, at.column, digit + 1});
    }
  }
  return found;
}

Diagnosis diagnose(const Grid& puzzle, const Control& control) {
  Answer answer = solve(puzzle, control);
  if (answer.verdict == Verdict::unique || answer.verdict == Verdict::unknown) {
    return {std::move(answer)};
  }
  Flaw flaw = (answer.verdict == Verdict::none ? why_unsolvable : why_ambiguous)(puzzle, control);
  if (must_stop(control)) return {};
  return {std::move(answer), std::move(flaw)};
}

Advice advise(const Grid& puzzle, const Grid& filled, const Control& control) {
  if (!keeps_clues(filled, puzzle)) {
    throw InputError("the filled grid does not have the puzzle's box and clues");
  }
  auto [answer, flaw] = diagnose(puzzle, control);
  if (answer.verdict != Verdict::unique) return {answer.verdict, std::move(flaw)};
  if (std::vector<Cell> wrong = wrong_cells(filled, answer.solution); !wrong.empty()) {
    return {answer.verdict, Flaw{"The marked answers differ from the solution.", std::move(wrong)}};
  }
  auto [verdict, steps] = steps_from(filled, answer.solution, Reach::next_digit, control);
  return {verdict, std::nullopt, std::move(steps)};
}

}  // namespace tessera::sudoku
