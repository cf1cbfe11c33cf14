#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/limits.hpp"
#include "cli/sudoku/input.hpp"
#include "tessera/sudoku_generate.hpp"
#include "tessera/sudoku_variant_setting.hpp"

namespace tessera::cli {

/// The values of --variant, --level, --symmetry, --minimal, --seed, --clues and --effort.
struct RecipeOptions {
  std::vector<sudoku::Level> levels;
  std::string symmetry = "none";
  bool minimal = false;
  std::optional<std::uint64_t> seed;
  std::optional<sudoku::Range> clues;
  std::optional<sudoku::Range> effort;
  bool generous = false;  ///< As in a recipe; it has no flag.
  std::vector<sudoku::variants::Variant> variants;
};

/// "LOW..HIGH", "LOW..", "..HIGH" or one number. Throws InputError.
sudoku::Range parse_sudoku_range(const std::string& text);

void add_recipe_options(Command& command, RecipeOptions& options);

/// Makes the puzzles that the options ask for. If it makes fewer than `count`, it says why on
/// standard error and returns `Exit::cut_short`.
Exit generate_sudokus(const SudokuShape& shape, const RecipeOptions& options, std::uint64_t count,
                      const Limits& limits,
                      const std::function<void(const sudoku::Grid&)>& deliver);

/// As `generate_sudokus`, for options that name variants.
Exit generate_variants(const SudokuShape& shape, const RecipeOptions& options, std::uint64_t count,
                       const Limits& limits,
                       const std::function<void(const sudoku::variants::Entry&)>& deliver);

}  // namespace tessera::cli
