#pragma once

#include <span>

#include "sudoku/variants/model.hpp"

namespace tessera::sudoku::variants::deduction {

inline constexpr int most_terms = 4;

/// Keeps in `digits` just those with which the first `added` of the cells, less the others, can
/// make `total`, with peers holding different digits. False if there is no way.
bool keep_terms(const Model& model, std::span<const int> cells, int added, int total,
                std::span<Mask> digits);

}  // namespace tessera::sudoku::variants::deduction
