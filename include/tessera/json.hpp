#pragma once

#include <span>
#include <string>
#include <vector>

#include "tessera/check.hpp"
#include "tessera/long_count.hpp"
#include "tessera/puzzle.hpp"
#include "tessera/refutation.hpp"
#include "tessera/square.hpp"

// Results as the command line's `--format json` gives them, each one object.
// Each function throws InputError for a result that does not belong to its puzzle.

namespace tessera {

/// `pieces` are those given to `smallest_square_for`; without them, pieces are lettered.
std::string square_json(const Square& square, const std::vector<Piece>& pieces = {});

std::string packing_json(const Puzzle& puzzle, const Solution& solution);
std::string cover_json(const ExactCover& problem, const std::vector<int>& options);

/// `reasons`, `notes`, `cells` and `evidence`.
std::string refutation_json(const Puzzle& puzzle, const Refutation& refutation);

/// `solutions` come from `packing_json` or `cover_json`. If there is none, `refutation` may come
/// from `refutation_json`, and its keys are added.
std::string listing_json(const std::string& title, std::span<const std::string> solutions,
                         bool complete, const std::string& refutation = "");

/// What `tessera check --format json` prints.
std::string check_json(const AnswerCheck& check);

/// What `tessera count --format json` prints. `refutation` is as for `listing_json`.
std::string count_json(const Count& count, const std::string& refutation = "");
std::string estimate_json(const Estimate& estimate);

}  // namespace tessera
