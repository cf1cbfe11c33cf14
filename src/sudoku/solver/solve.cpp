#include <bit>

#include "core/jobs.hpp"
#include "sudoku/solver/houses.hpp"
#include "tessera/sudoku.hpp"

namespace tessera::sudoku {
namespace {

struct Search {
  solver::Houses houses;
  Grid grid;
  std::uint64_t limit;
  const Control& control;
  std::array<std::uint32_t, 75> used{};
  Count found{};
  Grid solution{};

  [[nodiscard]] std::uint32_t candidates(int cell) const {
    std::uint32_t digits = (2U << houses.size()) - 2;
    for (const auto seat : houses.seats(cell)) digits &= ~used[seat.house];
    return digits;
  }

  void toggle(int cell, int digit) {
    for (const auto seat : houses.seats(cell)) used[seat.house] ^= 1U << digit;
  }

  void run() {
    for (int cell = 0; cell < houses.cells(); ++cell) {
      if (grid.cells[cell] == 0) continue;
      if ((candidates(cell) >> grid.cells[cell] & 1) == 0) return;
      toggle(cell, grid.cells[cell]);
    }
    if (limit > 0) descend();
  }

  void descend() {
    int best = -1;
    std::uint32_t digits = ~0U;
    for (int cell = 0; cell < houses.cells(); ++cell) {
      if (grid.cells[cell] == 0 && std::popcount(candidates(cell)) < std::popcount(digits)) {
        best = cell;
        digits = candidates(cell);
      }
    }
    if (best < 0) {
      ++found.solutions;
      solution = grid;
      return;
    }
    found.complete = !must_stop(control);
    for (; digits != 0 && found.complete && found.solutions < limit; digits &= digits - 1) {
      grid.cells[best] = std::countr_zero(digits);
      toggle(best, grid.cells[best]);
      descend();
      toggle(best, grid.cells[best]);
    }
    grid.cells[best] = 0;
  }
};

}  // namespace

Answer solve(const Grid& puzzle, const Control& control) {
  validate(puzzle);
  Search search{solver::Houses(puzzle.box), puzzle, 2, control};
  search.run();
  if (!search.found.complete) return {};
  if (search.found.solutions == 1) return {Verdict::unique, search.solution};
  return {search.found.solutions == 0 ? Verdict::none : Verdict::multiple, {}};
}

std::vector<Answer> solve(std::span<const Grid> puzzles, const Control& control) {
  std::vector<Answer> answers;
  for (const Grid& puzzle : puzzles) answers.push_back(solve(puzzle, control));
  return answers;
}

Count count(const Grid& puzzle, std::uint64_t limit, const Control& control) {
  validate(puzzle);
  Search search{solver::Houses(puzzle.box), puzzle, limit, control};
  search.run();
  return search.found;
}

}  // namespace tessera::sudoku
