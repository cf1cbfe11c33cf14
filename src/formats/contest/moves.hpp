#pragma once

#include <string_view>
#include <vector>

#include "tessera/contest.hpp"

// Both readers take either letter case, skip commas and brackets, and throw InputError.

namespace tessera::formats {

/// Pairs of letters, such as "AB AD", that make a legal game.
std::vector<contest::SimMove> read_sim_moves(std::string_view bytes);

/// Folds such as "H+ V-" or "H+V-".
std::vector<contest::Fold> read_folds(std::string_view bytes);

}  // namespace tessera::formats
