#pragma once

#include <string>
#include <vector>

#include "formats/pack/chart.hpp"
#include "tessera/design.hpp"

// Every function here throws InputError for a challenge that does not belong to its puzzle.

namespace tessera::formats {

/// The start, with each copy of a piece named and numbered as in the solution.
Chart start_chart(const Puzzle& puzzle, const Challenge& challenge);

/// What a start leaves of the puzzle's pieces.
struct PiecesLeft {
  std::vector<int> shown;  ///< Indices of pieces, repeated for a few copies.
  std::string note;        ///< The numbers of copies that `shown` does not tell.
};

PiecesLeft pieces_left(const Puzzle& puzzle, const Solution& start);

/// The starts, each under its number and level, and then the answers.
std::string challenges_text(const Puzzle& puzzle, const ChallengeSet& set);

}  // namespace tessera::formats
