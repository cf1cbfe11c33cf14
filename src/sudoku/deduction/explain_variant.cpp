#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "sudoku/deduction/route.hpp"
#include "sudoku/rating/steps.hpp"
#include "sudoku/variants/solver.hpp"
#include "tessera/error.hpp"
#include "tessera/sudoku_variant_setting.hpp"

namespace tessera::sudoku::variants {
namespace {

// A flaw only adds detail to a verdict that is proved already, so its searches are short.
constexpr std::uint64_t most_solutions_counted = 1000;
constexpr std::uint64_t conflicts_for_counting = 50'000;
constexpr std::uint64_t conflicts_for_a_clue = 5000;
constexpr int most_clues_in_doubt = 8;

Cell position_of(int cell, int size) {
  return {cell / size, cell % size};
}

/// Drops the steps on which the last does not rest. Only past steps that are `local` can it tell.
void drop_detours(std::vector<Step>& steps, const std::vector<bool>& local, int size) {
  std::vector<Mask> needed(size * size);
  const auto is_needed = [&](const Candidate& mark) {
    return has(needed[mark.row * size + mark.column], mark.digit - 1);
  };
  for (auto at = std::ssize(steps) - 1; at >= 0; --at) {
    const Step& step = steps[at];
    if (!step.placed && std::none_of(step.removed.begin(), step.removed.end(), is_needed)) {
      steps.erase(steps.begin() + at);
      continue;
    }
    if (!local[at]) return;
    const bool is_of_one_digit = step.placed && step.technique == "hidden single";
    for (const Cell cell : step.rests_on) {
      needed[cell.row * size + cell.column] |=
          is_of_one_digit ? digit_of_clue(step.placed->digit) : every_spot;
    }
  }
}

Explanation steps_along(const Puzzle& puzzle, const Digits& filled, const Digits& solution,
                        Reach reach, const Control& control) {
  deduction::Route route(puzzle, filled, solution, control);
  Grid grid{{}, filled};
  Explanation explanation{Verdict::unique};
  std::vector<bool> local;
  while (!route.is_finished()) {
    const std::optional<techniques::Move> move = route.advance();
    if (!move) return {};
    explanation.steps.push_back(step_of(route.houses(), grid, *move));
    local.push_back(move->technique.ends_with("single") || move->reason(route.houses()).is_local);
    if (reach == Reach::one_step || (reach == Reach::next_digit && move->placed)) break;
    if (move->placed) grid.cells[move->placed->cell] = move->placed->digit + 1;
  }
  if (reach == Reach::next_digit) drop_detours(explanation.steps, local, puzzle.size);
  return explanation;
}

Explanation explanation_of(const Puzzle& puzzle, Reach reach, const Control& control) {
  const Answer answer = solve(puzzle, control);
  if (answer.verdict != Verdict::unique) return {answer.verdict};
  if (const std::optional<Grid> classic = to_grid(puzzle)) {
    return steps_from(*classic, {classic->box, answer.solution}, reach, control);
  }
  return steps_along(puzzle, puzzle.cells, answer.solution, reach, control);
}

Count count_briefly(Solver& solver, int size, const Digits& clues, std::uint64_t limit,
                    std::uint64_t conflicts, const Control& control) {
  return solver.search({candidates_of(size, clues), limit, nullptr, conflicts}, control);
}

/// Each clue goes if what is left still has no solution.
Flaw why_unsolvable(const Puzzle& puzzle, const Control& control) {
  std::vector<Cell> cells = clashes(puzzle, puzzle.cells);
  if (!cells.empty()) return {"No solution: the marked clues break a rule.", cells};
  const Model model = model_of(puzzle);
  Solver solver(model);
  Digits clues = puzzle.cells;
  int in_doubt = 0;
  for (int cell = 0; cell < model.cell_count(); ++cell) {
    const std::uint8_t clue = std::exchange(clues[cell], 0);
    if (clue == 0) continue;
    if (in_doubt < most_clues_in_doubt && !must_stop(control)) {
      const Count without =
          count_briefly(solver, model.size, clues, 1, conflicts_for_a_clue, control);
      if (without.complete && without.solutions == 0) continue;
      in_doubt += without.complete ? 0 : 1;
    }
    clues[cell] = clue;
    cells.push_back(position_of(cell, model.size));
  }
  if (cells.empty()) return {"No solution: the rules cannot all hold, whatever the clues."};
  if (cells.size() == 1) return {"No solution: the marked clue cannot hold with the rules.", cells};
  return {fmt::format("No solution: the {} marked clues cannot all hold.", cells.size()), cells};
}

Flaw why_ambiguous(const Puzzle& puzzle, const Control& control) {
  const Model model = model_of(puzzle);
  Solver solver(model);
  const Count found = count_briefly(solver, model.size, puzzle.cells, most_solutions_counted,
                                    conflicts_for_counting, control);
  const bool exact = found.complete && found.solutions < most_solutions_counted;
  return {fmt::format("The puzzle has {}{} solutions, so it needs more clues.",
                      exact ? "" : "at least ", std::max<std::uint64_t>(2, found.solutions))};
}

}  // namespace

Rating rate(const Puzzle& puzzle, const Control& control) {
  if (const std::optional<Grid> classic = to_grid(puzzle)) return try_rate(*classic, control);
  const Answer answer = solve(puzzle, control);
  if (answer.verdict != Verdict::unique) return {answer.verdict};
  const auto difficulty = deduction::Route(puzzle, puzzle.cells, answer.solution, control).rate();
  return difficulty ? Rating{Verdict::unique, *difficulty} : Rating{};
}

Explanation explain(const Puzzle& puzzle, const Control& control) {
  return explanation_of(puzzle, Reach::solution, control);
}

Explanation hint(const Puzzle& puzzle, const Control& control) {
  return explanation_of(puzzle, Reach::one_step, control);
}

std::vector<Candidate> candidates(const Puzzle& puzzle, const Digits& filled) {
  validate(puzzle);
  validate_digits(puzzle.size, filled);
  const Model model = model_of(puzzle);
  std::vector<Candidate> found;
  for (int cell = 0; cell < model.cell_count(); ++cell) {
    Mask open = filled[cell] == 0 ? model.all_digits() : 0;
    model.peers[cell].each([&](int peer) { open &= ~digit_of_clue(filled[peer]); });
    const Cell at = position_of(cell, model.size);
    for (const int digit : Members(open)) found.push_back({at.row, at.column, digit + 1});
  }
  return found;
}

Diagnosis diagnose(const Puzzle& puzzle, const Control& control) {
  if (const std::optional<Grid> classic = to_grid(puzzle)) {
    auto [answer, flaw] = sudoku::diagnose(*classic, control);
    return {{answer.verdict, std::move(answer.solution.cells)}, std::move(flaw)};
  }
  Answer answer = solve(puzzle, control);
  if (answer.verdict == Verdict::unique || answer.verdict == Verdict::unknown) {
    return {std::move(answer)};
  }
  Flaw flaw = (answer.verdict == Verdict::none ? why_unsolvable : why_ambiguous)(puzzle, control);
  if (must_stop(control)) return {};
  return {std::move(answer), std::move(flaw)};
}

Advice advise(const Puzzle& puzzle, const Digits& filled, const Control& control) {
  const std::optional<Grid> classic = to_grid(puzzle);
  validate_digits(puzzle.size, filled);
  const auto keeps = [](int clue, int digit) { return clue == 0 || clue == digit; };
  if (!std::equal(puzzle.cells.begin(), puzzle.cells.end(), filled.begin(), keeps)) {
    throw InputError("the filled grid does not have the puzzle's clues");
  }
  if (classic) return sudoku::advise(*classic, {classic->box, filled}, control);
  auto [answer, flaw] = diagnose(puzzle, control);
  if (answer.verdict != Verdict::unique) return {answer.verdict, std::move(flaw)};
  std::vector<Cell> wrong;
  for (int cell = 0; cell < std::ssize(filled); ++cell) {
    if (!keeps(filled[cell], answer.solution[cell]))
      wrong.push_back(position_of(cell, puzzle.size));
  }
  if (!wrong.empty()) {
    return {answer.verdict, Flaw{"The marked answers differ from the solution.", std::move(wrong)}};
  }
  auto [verdict, steps] = steps_along(puzzle, filled, answer.solution, Reach::next_digit, control);
  return {verdict, std::nullopt, std::move(steps)};
}

}  // namespace tessera::sudoku::variants
