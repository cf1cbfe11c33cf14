#include "sudoku/generator/four.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

#include "core/jobs.hpp"
#include "core/random.hpp"
#include "sudoku/generator/orbits.hpp"
#include "sudoku/generator/ranges.hpp"
#include "sudoku/generator/workshop.hpp"
#include "sudoku/solver/board.hpp"

namespace tessera::sudoku::generator {
namespace {

/// A set of the 16 cells.
using Cells = unsigned;

void add_solutions(solver::Board board, std::vector<Grid>& solutions) {
  if (!board.settle()) return;
  const int open = board.tightest_cell();
  if (open < 0) {
    solutions.push_back({{2, 2}, board.digits()});
    return;
  }
  for (Mask digit = 1; digit < 16; digit *= 2) {
    solver::Board guessed = board;
    guessed.keep(open, digit);
    add_solutions(guessed, solutions);
  }
}

/// A full grid, and the clues that single it out from the others.
class Solution {
 public:
  Solution(const Grid& grid, const std::vector<Grid>& all) : grid_(grid) {
    std::vector<Cells> differences;
    for (const Grid& other : all) {
      Cells differing = 0;
      for (int cell = 0; cell < 16; ++cell)
        differing |= Cells{grid.cells[cell] != other.cells[cell]} << cell;
      if (differing != 0) differences.push_back(differing);
    }
    // A subset sorts before its supersets, which add nothing to it.
    std::sort(differences.begin(), differences.end());
    for (const Cells differing : differences) {
      if (is_fixed_by(~differing)) differences_.push_back(differing);
    }
  }

  [[nodiscard]] bool is_fixed_by(Cells clues) const {
    return std::all_of(differences_.begin(), differences_.end(),
                       [clues](Cells differing) { return (differing & clues) != 0; });
  }

  [[nodiscard]] bool needs_all_of(Cells clues) const {
    Cells needed = 0;
    for (const Cells differing : differences_) {
      if (std::has_single_bit(differing & clues)) needed |= differing & clues;
    }
    return needed == clues;
  }

  [[nodiscard]] Entry entry(Cells clues) const {
    Grid puzzle = grid_;
    for (int cell = 0; cell < 16; ++cell) puzzle.cells[cell] *= clues >> cell & 1;
    return {puzzle, grid_};
  }

 private:
  Grid grid_;
  std::vector<Cells> differences_;
};

/// Every set of cells with the symmetry, but for the whole grid.
std::vector<Cells> clue_patterns(Symmetry symmetry) {
  std::vector<Cells> patterns = {0};
  for (const Orbit& orbit : orbits_of(4, symmetry)) {
    Cells cells = 0;
    for (const int cell : orbit) cells |= 1U << cell;
    for (const Cells pattern : std::vector(patterns)) patterns.push_back(pattern | cells);
  }
  patterns.pop_back();
  return patterns;
}

}  // namespace

Generation list_fours(const Recipe& recipe, std::uint64_t count,
                      const std::function<void(const Entry&)>& deliver, const Control& control) {
  const Houses houses(recipe.box);
  std::vector<Grid> grids;
  add_solutions({houses, std::vector<std::uint8_t>(16)}, grids);
  std::vector<Solution> solutions;
  solutions.reserve(grids.size());
  for (const Grid& grid : grids) solutions.emplace_back(grid, grids);

  Random random(recipe.seed);
  std::vector<Cells> patterns = clue_patterns(recipe.symmetry);
  const Range wanted = wanted_clues(recipe, Level::easy).value_or(Range{});
  std::erase_if(patterns, [&](Cells clues) { return !wanted.contains(std::popcount(clues)); });
  random.shuffle(patterns);
  random.shuffle(solutions);
  // No minimal 4x4 has more than six clues, but a symmetry may take eight.
  const auto sparse_end = std::stable_partition(patterns.begin(), patterns.end(), [&](Cells clues) {
    return std::popcount(clues) <= (recipe.symmetry == Symmetry::none ? 6 : 8);
  });
  int misses = 0;
  for (const std::span<Cells> tier :
       {std::span(patterns.begin(), sparse_end), {sparse_end, patterns.end()}}) {
    // Each round pairs every pattern with another solution.
    for (std::size_t round = 0; round < solutions.size(); ++round) {
      if (must_stop(control)) return Generation::stopped;
      for (std::size_t i = 0; i < tier.size(); ++i) {
        const Solution& solution = solutions[(round + i) % solutions.size()];
        if (!solution.is_fixed_by(tier[i])) continue;
        if (recipe.minimal && !solution.needs_all_of(tier[i])) continue;
        const Entry entry = solution.entry(tier[i]);
        if (recipe.effort && !recipe.effort->contains(rate(entry.puzzle).effort)) {
          if (++misses == most_attempts(recipe)) return Generation::gave_up;
          continue;
        }
        misses = 0;
        deliver(entry);
        if (--count == 0) return Generation::complete;
      }
    }
  }
  return Generation::ran_out;
}

}  // namespace tessera::sudoku::generator
