#pragma once

#include "sudoku.hpp"
#include "tessera/sudoku_variants.hpp"

namespace tessera::js {

/// A list of numbers, or a line of symbols.
struct GivenDigits {
  sudoku::variants::Digits digits;
};

// clang-format off
template <> GivenDigits Reader<GivenDigits>::read(const Json& json);
/// An object, a classic grid, or a text with one puzzle in it. The result is valid.
template <> sudoku::variants::Puzzle Reader<sudoku::variants::Puzzle>::read(const Json& json);
// clang-format on

Json variant_value(const sudoku::variants::Puzzle& puzzle);

}  // namespace tessera::js
