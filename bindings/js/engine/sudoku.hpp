#pragma once

#include <cstdint>
#include <limits>

#include "call.hpp"
#include "tessera/sudoku_generate.hpp"

// What classic and variant sudoku share.

namespace tessera::js {

inline constexpr auto no_sudoku_limit = std::numeric_limits<std::uint64_t>::max();

// clang-format off
/// An object, or a text with one puzzle in it.
template <> sudoku::Grid Reader<sudoku::Grid>::read(const Json& json);
template <> sudoku::Level Reader<sudoku::Level>::read(const Json& json);
template <> sudoku::Symmetry Reader<sudoku::Symmetry>::read(const Json& json);
template <> sudoku::Range Reader<sudoku::Range>::read(const Json& json);
// clang-format on

Json grid_value(const sudoku::Grid& grid);

template <class Sudoku>
Sudoku only_one_of(std::vector<Sudoku> puzzles) {
  if (puzzles.size() == 1) return std::move(puzzles.front());
  throw InputError("the text holds " + std::to_string(puzzles.size()) + " puzzles, not one");
}

/// Fills in the members that both kinds of recipe have.
template <class Recipe>
Recipe with_wishes(Recipe recipe, const Call& call) {
  if (const auto level = call.get<std::optional<sudoku::Level>>("level")) recipe.levels = {*level};
  recipe.symmetry = call.get("symmetry", recipe.symmetry);
  recipe.minimal = call.get("minimal", recipe.minimal);
  recipe.seed = call.get<std::uint64_t>("seed");
  recipe.clues = call.get<std::optional<sudoku::Range>>("clues");
  recipe.effort = call.get<std::optional<sudoku::Range>>("effort");
  recipe.generous = call.get("generous", recipe.generous);
  return recipe;
}

/// Whether the list is complete. Throws InputError if the generator gave up.
bool has_generated_all(sudoku::Generation end);

}  // namespace tessera::js
