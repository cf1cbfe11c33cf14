#pragma once

#include <string>
#include <vector>

#include "formats/pack/chart.hpp"
#include "tessera/puzzle.hpp"

namespace tessera::formats {

// A listing is one JSON object, written in parts so that it can be streamed: the opening, then each
// solution on its own line with commas between them, then the closing.

std::string listing_opening(const std::string& title);

/// `chart` shows `solution`.
std::string solution_json(const Puzzle& puzzle, const Solution& solution, const Chart& chart);

std::string listing_closing(bool complete, const std::string& refutation);

/// The keys that end a listing or a count, with the closing brace: those of `refutation`, which is
/// from `refutation_json`, or else no reasons.
std::string last_keys(const std::string& refutation);

}  // namespace tessera::formats
