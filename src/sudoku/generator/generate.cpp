#include <algorithm>

#include <fmt/core.h>

#include "core/random.hpp"
#include "sudoku/generator/four.hpp"
#include "sudoku/generator/ranges.hpp"
#include "sudoku/generator/run.hpp"
#include "sudoku/generator/workshop.hpp"
#include "tessera/error.hpp"
#include "tessera/sudoku_generate.hpp"

namespace tessera::sudoku {
namespace {

constexpr int largest_minimal_size = 16;

/// No puzzle has fewer: by exhaustive searches up to 9x9, or as two unused digits could swap.
int fewest_clues(int size) {
  if (size == 4) return 4;
  if (size == 6) return 8;
  return size == 9 ? 17 : size - 1;
}

void refuse_if_out_of_reach(const Recipe& recipe) {
  validate(recipe.box);
  const int size = recipe.box.size();
  if (recipe.minimal && size > largest_minimal_size) {
    throw InputError("minimal puzzles go up to 16x16: proving a larger one minimal takes too long");
  }
  const bool only_easy = std::all_of(recipe.levels.begin(), recipe.levels.end(),
                                     [](Level level) { return level == Level::easy; });
  if (size == 4 && !only_easy) throw InputError("every 4x4 puzzle is easy");
  generator::check_ranges(size, recipe.symmetry, recipe.clues, recipe.effort);
  if (recipe.clues && recipe.clues->high < fewest_clues(size)) {
    throw InputError(fmt::format("no {0}x{0} puzzle with one solution has fewer than {1} clues",
                                 size, fewest_clues(size)));
  }
}

std::uint64_t fingerprint(const Entry& entry) {
  std::uint64_t hash = 0;
  for (const std::uint8_t digit : entry.puzzle.cells) hash = mix(hash + digit + 1);
  return hash;
}

Generation follow_recipe(const Recipe& recipe, std::uint64_t count, bool with_levels,
                         const std::function<void(const Entry&)>& deliver, const Control& control) {
  refuse_if_out_of_reach(recipe);
  if (count == 0) return Generation::complete;
  if (recipe.box.size() == 4) return generator::list_fours(recipe, count, deliver, control);
  const auto make = [&](std::uint64_t first, int batch) {
    return generator::make_puzzles(recipe, first, batch, with_levels, control);
  };
  const std::uint64_t largest_batch = recipe.box.size() <= 9 ? 128 : 1;
  return generator::Run<Entry>({make, fingerprint, largest_batch}, count, deliver, control)
      .finish();
}

}  // namespace

Generation generate(const Recipe& recipe, std::uint64_t count,
                    const std::function<void(const Grid&)>& deliver, const Control& control) {
  return follow_recipe(
      recipe, count, false, [&](const Entry& entry) { deliver(entry.puzzle); }, control);
}

Generation generate_entries(const Recipe& recipe, std::uint64_t count,
                            const std::function<void(const Entry&)>& deliver,
                            const Control& control) {
  return follow_recipe(recipe, count, true, deliver, control);
}

}  // namespace tessera::sudoku
