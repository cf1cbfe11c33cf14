#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "tessera/pack.hpp"
#include "tessera/refutation.hpp"

// Taking solutions apart by sliding, on cubes and prisms. Every function here throws InputError for
// another grid, and for a puzzle that is malformed or past a limit.

namespace tessera {

/// How a solution comes apart, or that it does not.
struct Disassembly {
  enum class Verdict {
    apart,
    stuck,      ///< Proven: no sliding moves take it apart.
    cut_short,  ///< The Control stopped the search, or its memory ran out. Nothing is known.
  };

  /// Some pieces slide together in a straight line. Pieces are indices into the solution,
  /// ascending.
  struct Move {
    std::vector<int> pieces;
    std::vector<int> staying;  ///< The rest of their part. Other parts are out of the way.
    Cell step;                 ///< Each step adds this, over `divisor`, to each of their cells.
    int steps = 1;             ///< If `frees`, as many as take them clear of `staying`.
    bool frees = false;        ///< They could go on for ever, and are now a part of their own.
    int divisor = 1;           ///< Of `step`: 3 where hexagons slide along their edges.

    friend bool operator==(const Move&, const Move&) = default;
  };

  Verdict verdict = Verdict::cut_short;
  /// After a move that frees come the moves of the part that stayed, then of the part that left.
  std::vector<Move> moves = {};
  std::string level = {};       ///< Such as "12.3": the moves up to each one that frees.
  int first_level = 0;          ///< The first number of `level`, a proven minimum.
  std::vector<int> stuck = {};  ///< If the verdict is `stuck`, pieces that never part.
};

Disassembly take_apart(const Puzzle& puzzle, const Solution& solution, const Control& control = {});

/// As `count`, of the solutions that come apart.
Count count_apart(const Puzzle& puzzle, Symmetry symmetry = Symmetry::none,
                  const Control& control = {});

/// Takes a solution that comes apart, and returns whether to go on.
using TakeDisassembly = std::function<bool(const Solution&, const Disassembly&)>;

/// As `solve`, of the solutions that come apart.
Listing solve_apart(const Puzzle& puzzle, const TakeDisassembly& take,
                    Symmetry symmetry = Symmetry::none, const Control& control = {});

/// Looks at every solution, then hands over up to `most`: the highest first level first, and ties
/// as `solve_apart` orders them. If cut short, they are the hardest that it met.
Listing solve_hardest(const Puzzle& puzzle, const TakeDisassembly& take, std::uint64_t most,
                      Symmetry symmetry = Symmetry::none, const Control& control = {});

/// For a puzzle on which `solve_apart` or `count_apart` has finished with no solution: whether the
/// pieces fit at all, and if so, which of them are stuck in one assembly.
Refutation explain_none_apart(const Puzzle& puzzle, const Control& control = {});

/// `packing_json` with `level` and `moves`, for a solution that comes apart.
std::string apart_json(const Puzzle& puzzle, const Solution& solution,
                       const Disassembly& disassembly);

/// The level and the numbered moves, as they follow `to_text` in `tessera solve --apart`; or a
/// sentence on why there are none.
std::string disassembly_text(const Puzzle& puzzle, const Solution& solution,
                             const Disassembly& disassembly);

}  // namespace tessera
