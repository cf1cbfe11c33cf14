#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "tessera/cell.hpp"
#include "tessera/pseudoku.hpp"
#include "tessera/sudoku.hpp"
#include "tessera/sudoku_generate.hpp"
#include "tessera/sudoku_listing.hpp"
#include "tessera/sudoku_play.hpp"
#include "tessera/sudoku_rating.hpp"

// Results as the JSON that the command line prints, each on one line with no line end. A grid is a
// string as from `to_text`. Rows and columns count from 1, as they do in sentences. `status` is
// "none", "unique", "multiple" or "unknown". A grid that is not valid throws InputError.

namespace tessera::sudoku {

/// `puzzle`, `solution` or null, and `status`.
std::string answer_json(const Grid& puzzle, const Answer& answer);

/// `puzzle`, `count` as a string, and a `status` of "exact", "limit" or "unknown".
std::string count_json(const Grid& puzzle, const Count& count, std::uint64_t limit);

/// `puzzle`, `solutions`, `status`, and whether the list is `complete`.
std::string listing_json(const Grid& puzzle, std::span<const Grid> solutions,
                         const Listing& listing);

/// `puzzle`, `solution` and `level`, both of which it works out. Throws InputError unless the
/// puzzle has exactly one solution, as those from `generate` do.
std::string generated_json(const Grid& puzzle);

/// The keys of `generated_json`.
std::string entry_json(const Entry& entry);

/// `puzzle`, then `rating`, `level` and `effort` or nulls, and `status`.
std::string rating_json(const Grid& puzzle, const Rating& rating);

/// `puzzle`, `steps` and `status`. A step has `technique`, `rating`, `placed` or null, `removed`,
/// `sentence` and `rests_on`.
std::string explanation_json(const Grid& puzzle, const Explanation& explanation);

/// The keys of `answer_json`, and `flaw`: null, or `sentence` and `cells`.
std::string diagnosis_json(const Grid& puzzle, const Diagnosis& diagnosis);

/// `status`, `flaw` and `steps`.
std::string advice_json(const Advice& advice);

/// An array of objects with `row` and `column`; for candidates, also `digit`.
std::string cells_json(std::span<const Cell> cells);
std::string candidates_json(std::span<const Candidate> candidates);

}  // namespace tessera::sudoku

namespace tessera::pseudoku {

/// `puzzle` and `solution`, written as 4x4 sudoku are.
std::string pseudoku_json(const Generated& generated);

}  // namespace tessera::pseudoku
