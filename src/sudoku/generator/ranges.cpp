#include "sudoku/generator/ranges.hpp"

#include <algorithm>
#include <bitset>

#include <fmt/core.h>

#include "sudoku/generator/orbits.hpp"
#include "sudoku/mask.hpp"
#include "tessera/error.hpp"

namespace tessera::sudoku::generator {

int clue_count(const Grid& puzzle) {
  return static_cast<int>(std::ssize(puzzle.cells) -
                          std::count(puzzle.cells.begin(), puzzle.cells.end(), 0));
}

void check_ranges(int size, Symmetry symmetry, std::optional<Range> clues,
                  std::optional<Range> effort) {
  for (const std::optional<Range>& range : {clues, effort}) {
    if (range && (range->low < 0 || range->low > range->high)) {
      throw InputError(
          fmt::format("the range {}..{} does not rise from 0 or more", range->low, range->high));
    }
  }
  if (!clues) return;
  if (clues->low >= size * size) {
    throw InputError(fmt::format("a {0}x{0} puzzle has at most {1} clues", size, size * size - 1));
  }
  std::bitset<max_size* max_size + 1> possible = 1;
  for (const Orbit& orbit : orbits_of(size, symmetry)) possible |= possible << orbit.size();
  for (int count = clues->low; count <= std::min(clues->high, size * size - 1); ++count) {
    if (possible[count]) return;
  }
  throw InputError("no pattern with that symmetry has that many clues; widen their range");
}

Range generous_clues(int size) {
  return {size * size * 4 / 9, (size * size * 5 + 8) / 9};
}

std::optional<Range> wanted_clues(const Recipe& recipe, Level level) {
  if (!recipe.generous || level != Level::easy || recipe.clues || recipe.effort || recipe.minimal) {
    return recipe.clues;
  }
  return generous_clues(recipe.box.size());
}

int clue_target(Range wanted, int present, int cells, Random& random) {
  const int low = std::max(wanted.low, present);
  return wanted.high > cells || low >= wanted.high ? low : random.between(low, wanted.high);
}

}  // namespace tessera::sudoku::generator
