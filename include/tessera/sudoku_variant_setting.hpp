#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tessera/control.hpp"
#include "tessera/sudoku_generate.hpp"
#include "tessera/sudoku_play.hpp"
#include "tessera/sudoku_rating.hpp"
#include "tessera/sudoku_variants.hpp"

// Rating, explaining, playing and generating variant sudoku. All but `generate` run on the calling
// thread, and throw InputError only for a puzzle that is not valid.

namespace tessera::sudoku::variants {

// The twins of `try_rate`, `try_explain` and `try_hint`. The rest of a result is empty unless its
// verdict is `unique`. Steps that use a rule are rated on Tessera's own scale.

Rating rate(const Puzzle& puzzle, const Control& control = {});
Explanation explain(const Puzzle& puzzle, const Control& control = {});
Explanation hint(const Puzzle& puzzle, const Control& control = {});

/// The pencil marks: for each blank of `filled`, the digits that no cell it must differ from holds.
std::vector<Candidate> candidates(const Puzzle& puzzle, const Digits& filled);

struct Diagnosis {
  Answer answer;
  std::optional<Flaw> flaw = std::nullopt;  ///< When the verdict is `none` or `multiple`.
};

/// Solves a puzzle, or says why it does not have exactly one solution.
Diagnosis diagnose(const Puzzle& puzzle, const Control& control = {});

/// A hint for a player. `filled` is the clues with the player's digits; InputError if it is not.
Advice advise(const Puzzle& puzzle, const Digits& filled, const Control& control = {});

/// What `generate` can make, alone or mixed.
enum class Variant { x, windoku, jigsaw, killer, thermo, arrow, kropki, sandwich, antiknight };

/// "x", "windoku", "jigsaw", "killer", "thermo", "arrow", "kropki", "sandwich" or "antiknight".
std::string_view variant_name(Variant variant);

/// The variants in names joined by "+", such as "x+killer". Throws InputError for any other name.
std::vector<Variant> parse_variants(std::string_view names);

/// The puzzles to make: the same ones, in the same order, on every machine and with any number of
/// threads. The members from `levels` on are as in a classic recipe.
struct Recipe {
  std::vector<Variant> variants;  ///< Each puzzle has all of them.
  int size = 9;                   ///< From 4 to 16.
  std::vector<Level> levels = {};
  Symmetry symmetry = Symmetry::none;  ///< Of the given digits, and of a killer's cages.
  bool minimal = false;
  std::uint64_t seed = 0;
  std::optional<Range> clues = std::nullopt;
  std::optional<Range> effort = std::nullopt;
  bool generous = false;
};

/// A generated puzzle, with what a book prints beside it.
struct Entry {
  Puzzle puzzle;
  Digits solution;
  Level level = Level::easy;
};

/// Delivers `count` different puzzles, each with exactly one solution, or as many as it can.
/// `deliver` is called from any of the control's threads, but never from two at once.
/// Throws InputError, with the reason, for a recipe that is known to be out of reach.
Generation generate(const Recipe& recipe, std::uint64_t count,
                    const std::function<void(const Entry&)>& deliver, const Control& control = {});

// Results with the keys of their twins in sudoku_json.hpp, where `advice_json` and
// `candidates_json` serve as they are. `puzzle` is the clues as from `to_text`.

std::string rating_json(const Puzzle& puzzle, const Rating& rating);
std::string explanation_json(const Puzzle& puzzle, const Explanation& explanation);
std::string diagnosis_json(const Puzzle& puzzle, const Diagnosis& diagnosis);

/// `puzzle`, `solution` and `level`; then `kind`, and the whole puzzle as `fpuzzles` and `link`.
std::string entry_json(const Entry& entry);

}  // namespace tessera::sudoku::variants
