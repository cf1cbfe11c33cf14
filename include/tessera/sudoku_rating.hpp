#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tessera/cell.hpp"
#include "tessera/control.hpp"
#include "tessera/sudoku.hpp"

// How a person would solve a sudoku. `rate`, `explain` and `hint` throw InputError unless the
// puzzle has exactly one solution, and answer the same on every machine.

namespace tessera::sudoku {

/// A band of ratings.
enum class Level {
  easy,     ///< Up to 1.5: hidden singles.
  medium,   ///< Up to 2.5: all that needs no pencil marks.
  hard,     ///< Up to 3.8: locked candidates, pairs, triples, X-wings and swordfish.
  expert,   ///< Up to 6.4: wings, strong links and uniqueness.
  extreme,  ///< Chains.
};

inline constexpr std::array all_levels = {Level::easy, Level::medium, Level::hard, Level::expert,
                                          Level::extreme};

/// "easy", "medium", "hard", "expert" or "extreme".
std::string_view level_name(Level level);

struct Difficulty {
  double rating = 0;  ///< The hardest step on Sudoku Explainer's scale; 0 for a full grid.
  Level level = Level::easy;
  int effort = 0;  ///< Grows with the time that a person takes.
};

Difficulty rate(const Grid& puzzle);

/// A digit in a cell. Rows and columns count from 0, digits from 1.
struct Candidate {
  int row = 0;
  int column = 0;
  int digit = 1;

  friend bool operator==(const Candidate&, const Candidate&) = default;
};

/// One deduction: it either places a digit or removes candidates.
struct Step {
  std::string technique;  ///< Such as "hidden single" or "X-wing".
  double rating = 0;
  std::optional<Candidate> placed;
  std::vector<Candidate> removed;
  std::string sentence;  ///< Why, in English. "r2c7" is row 2, column 7, counting from 1.
  /// The cells to look at to follow the sentence, in reading order: those of the pattern or chain,
  /// and for a step that needs no pencil marks, the filled cells that rule digits out.
  std::vector<Cell> rests_on = {};
};

/// "X-wing (3.2): Rows 2 and 5 have room for ...", with no line end.
std::string step_text(const Step& step);

/// Every step from the puzzle to its solution. The hardest of them gives `rate` its rating.
std::vector<Step> explain(const Grid& puzzle);

/// The first step of `explain`; nullopt for a full grid.
std::optional<Step> hint(const Grid& puzzle);

// The same three under a `Control`, on the calling thread. They throw InputError only for a grid
// that is not valid. The rest of a result is empty unless its verdict is `unique`, and the verdict
// is `unknown` if the work was stopped at any point.

struct Rating {
  Verdict verdict = Verdict::unknown;
  Difficulty difficulty = {};
};

struct Explanation {
  Verdict verdict = Verdict::unknown;
  std::vector<Step> steps = {};
};

Rating try_rate(const Grid& puzzle, const Control& control = {});
Explanation try_explain(const Grid& puzzle, const Control& control = {});
Explanation try_hint(const Grid& puzzle, const Control& control = {});

}  // namespace tessera::sudoku
