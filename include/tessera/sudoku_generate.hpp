#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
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

/// The whole numbers from `low` to `high`, both included.
struct Range {
  int low = 0;
  int high = std::numeric_limits<int>::max();

  [[nodiscard]] constexpr bool contains(int number) const {
    return low <= number && number <= high;
  }
  friend bool operator==(const Range&, const Range&) = default;
};

/// The puzzles to make. A recipe gives the same ones, in the same order, on every machine and with
/// any number of threads.
struct Recipe {
  Box box;
  std::vector<Level> levels = {};  ///< Taken in turn; empty for any level.
  Symmetry symmetry = Symmetry::none;
  bool minimal = false;  ///< No single clue can go, even at the cost of the symmetry.
  std::uint64_t seed = 0;
  std::optional<Range> clues = std::nullopt;   ///< How many digits are given.
  std::optional<Range> effort = std::nullopt;  ///< As `rate` gives it.
  /// Easy puzzles get as many clues as those in shop books: 36 to 45 on a 9x9, and the same share
  /// of other grids. It yields to `minimal`, `clues` and `effort`.
  bool generous = false;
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

/// A generated puzzle, with what a book prints beside it.
struct Entry {
  Grid puzzle;
  Grid solution;
  Level level = Level::easy;
};

/// As `generate`, with the same puzzles. Their levels are worked out on all the threads.
Generation generate_entries(const Recipe& recipe, std::uint64_t count,
                            const std::function<void(const Entry&)>& deliver,
                            const Control& control = {});

}  // namespace tessera::sudoku
