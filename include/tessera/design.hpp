#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tessera/control.hpp"
#include "tessera/pack.hpp"
#include "tessera/puzzle.hpp"

// Many questions of one puzzle. Every function here throws InputError for a puzzle or options that
// are malformed or past a limit, and for a result that does not belong to its puzzle.

namespace tessera {

/// What a sweep varies: at least one of the first three, and not both `each` and `boards`.
struct SweepOptions {
  /// Names in `Puzzle::label_groups`. One cell of each is left empty, in every combination.
  std::vector<std::string> each = {};
  /// A case for each choice of pieces that their counts and the board's area allow.
  bool by_pieces = false;
  /// Sizes that take the place of the puzzle's board, such as "2x1..12" or "hexagon 2..5".
  std::string boards = {};
  Symmetry symmetry = Symmetry::none;
  bool apart = false;  ///< Count only the solutions that come apart, as `count_apart` does.
};

/// One thing that a sweep varies.
struct SweepColumn {
  enum class Kind { board, group, piece };

  Kind kind = Kind::group;
  std::string name;  ///< "board", or the name of the group or piece.
};

struct SweepRow {
  std::vector<std::string> values;  ///< For each column: a size, a label or a number of copies.
  std::string solutions;            ///< In decimal, of any size.
};

struct Sweep {
  std::string title;
  std::vector<SweepColumn> columns;
  std::vector<SweepRow> rows;  ///< The cases that were finished; the last column changes fastest.
  std::uint64_t cases = 0;     ///< In all; 0 if it was stopped before they were listed.
  bool complete = false;       ///< False when the Control cut the sweep short.
  std::uint64_t nodes = 0;
};

/// Counts the solutions of each case.
Sweep sweep(const Puzzle& puzzle, const SweepOptions& options, const Control& control = {});

/// What `tessera count` prints or draws for a sweep.
std::string sweep_json(const Sweep& table);
std::string sweep_csv(const Sweep& table);
std::string sweep_svg(const Sweep& table);

/// Level 1 has a few pieces missing, and this level the fewest given.
inline constexpr int challenge_levels = 5;
inline constexpr int max_challenges = 10'000;  ///< From one call.

struct ChallengeOptions {
  int count = 1;
  std::optional<int> level = std::nullopt;  ///< From 1. Without one, all levels share evenly.
  std::uint64_t seed = 0;
};

/// A starting position that can be finished in exactly one way.
struct Challenge {
  int level = 1;
  /// The pieces given, the puzzle's own pins among them: fit for `Puzzle::pinned`.
  Solution start;
  Solution solution;
  double effort = 0;  ///< The placements that a model of a person tries in finishing it.
};

struct ChallengeSet {
  std::vector<Challenge> challenges;  ///< By level, and then by effort.
  /// False when the Control cut the search short, or it gave up with fewer than were asked for.
  bool complete = false;
  /// Sentences for the user: why there are fewer than were asked for, or some share a solution.
  std::vector<std::string> notes;
};

/// No two challenges are images of each other. None share a solution, or its image, while the
/// puzzle has enough. They depend on the puzzle and the options alone.
ChallengeSet make_challenges(const Puzzle& puzzle, const ChallengeOptions& options = {},
                             const Control& control = {});

/// What `tessera challenges --format json` prints.
std::string challenges_json(const Puzzle& puzzle, const ChallengeSet& set);

/// The start, with the pieces that are left beside it.
std::string challenge_svg(const Puzzle& puzzle, const Challenge& challenge);

}  // namespace tessera
