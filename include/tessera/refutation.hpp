#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tessera/control.hpp"
#include "tessera/puzzle.hpp"

namespace tessera {

/// Sums that no packing can meet, for a reader to check by hand. Pinned pieces and left cells are
/// no part of them.
struct Evidence {
  /// In a list of pieces, an optional cell that stays empty.
  static constexpr int hole = -1;

  /// Some pieces of one size, and what each copy takes of a room's weight wherever it lies.
  struct Share {
    std::vector<int> pieces;
    int size = 0;
    int min_count = 0;     ///< Of these pieces together, in the room.
    int max_count = 0;     ///< May be `unlimited`.
    bool by_area = false;  ///< The counts are narrower than the puzzle's, as the areas demand.
    std::int64_t least = 0;
    std::int64_t most = 0;
    std::int64_t step = 0;  ///< Each takes `least` and a multiple of this.
  };

  /// Why the shares cannot make up a room's total.
  enum class Rule {
    area,       ///< Every weight is 1, and no choice of counts gives the total.
    too_light,  ///< The pieces take more than the total.
    too_heavy,  ///< They take less.
    remainder,  ///< What they take differs from it, modulo `modulus`.
  };

  /// Cells that no piece can lie partly in: often the whole board.
  struct Room {
    std::vector<Cell> cells;   ///< In reading order.
    std::vector<int> weights;  ///< One for each cell.
    std::int64_t total = 0;
    std::vector<Share> shares;  ///< Every piece that fits in the room is in one.
    Rule rule = Rule::area;
    std::int64_t modulus = 0;
    /// In a contest, the copies that the room needs at least, or holds at most. Its shares then
    /// suppose that this is not so.
    int limit = 0;
  };

  /// Rooms that can each be filled, but not all at once.
  struct Contest {
    std::vector<int> pieces;
    /// If so, the rooms need more of the pieces than `count`, the most that there can be. If not,
    /// they hold fewer than `count`, the least.
    bool scarce = true;
    int count = 0;
  };

  std::vector<Room> rooms;  ///< One, unless there is a contest.
  std::optional<Contest> contest;
  std::vector<std::string> argument;  ///< All of the above but the weights, in sentences.
};

/// Why a puzzle has no solution.
struct Refutation {
  std::vector<std::string> reasons;  ///< As `why_no_solution` gives them.
  /// Sentences to show after those: that the search was exhaustive, or what to try instead.
  std::vector<std::string> notes = {};
  std::vector<Cell> cells = {};  ///< Those that the reasons speak of, in reading order.
  std::optional<Evidence> evidence =
      {};                ///< Where a colouring, weights or rooms forbid the puzzle.
  bool complete = true;  ///< False when the Control cut the hunt for evidence short.
};

/// For a puzzle on which `solve` or `count` has finished with no solution: the notes take that on
/// trust. Takes up to about a second. Throws
/// InputError for a puzzle that is malformed or past a limit.
Refutation explain_no_solution(const Puzzle& puzzle, const Control& control = {});

/// Why an exact cover problem has no solution, as far as that shows without a search. May be empty.
std::vector<std::string> why_no_cover(const ExactCover& problem);

/// The weights as a grid, with dots for other cells, and then the argument.
std::string evidence_text(const Puzzle& puzzle, const Evidence& evidence);

}  // namespace tessera
