#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "tessera/control.hpp"
#include "tessera/sudoku.hpp"
#include "tessera/sudoku_rating.hpp"

namespace tessera::sudoku {

/// A motion that maps the cells with clues onto themselves.
enum class Symmetry {
  none,
  rotate180,
  rotate90,
  mirror,    ///< Left to right.
  flip,      ///< Top to bottom.
  diagonal,  ///< Across the diagonal from the top left.
  dihedral,  ///< All of them.
};

/// The puzzles to make. A recipe gives the same ones, in the same order, on every machine and with
/// any number of threads.
struct Recipe {
  Box box;
  std::vector<Level> levels = {};  ///< Taken in turn; empty for any level.
  Symmetry symmetry = Symmetry::none;
  bool minimal = false;  ///< No single clue can go, even at the cost of the symmetry.
  std::uint64_t seed = 0;
};

enum class Generation {
  complete,
  ran_out,  ///< There is no further puzzle, or the attempts at one gave only repeats.
  gave_up,  ///< The attempts at one puzzle all missed the recipe.
  stopped,  ///< By the control's stop, deadline or memory.
};

/// Delivers `count` different puzzles, each with exactly one solution, or as many as it can.
/// `deliver` is called from any of the control's threads, but never from two at once.
/// Throws InputError for a recipe that is known to be out of reach.
Generation generate(const Recipe& recipe, std::uint64_t count,
                    const std::function<void(const Grid&)>& deliver, const Control& control = {});

}  // namespace tessera::sudoku
