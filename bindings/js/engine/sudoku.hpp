#pragma once

#include "tessera/sudoku_generate.hpp"
#include "values.hpp"

namespace tessera::js {

// clang-format off
/// An object, or a text with one puzzle in it.
template <> sudoku::Grid Reader<sudoku::Grid>::read(const Json& json);
template <> sudoku::Level Reader<sudoku::Level>::read(const Json& json);
template <> sudoku::Symmetry Reader<sudoku::Symmetry>::read(const Json& json);
template <> sudoku::Range Reader<sudoku::Range>::read(const Json& json);
// clang-format on

}  // namespace tessera::js
