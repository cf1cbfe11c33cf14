#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "cli/sudoku/generate.hpp"
#include "cli/sudoku/input.hpp"
#include "render/sudoku/book.hpp"

namespace tessera::cli {

/// Where the puzzles of a book, or of one section, come from: a file, or else a recipe.
struct PuzzleSource {
  SudokuInput input = {.path = "", .shape = {}, .alphabet = {}, .limits = {}};
  RecipeOptions recipe;
  std::optional<std::uint64_t> count;

  [[nodiscard]] bool is_file() const { return !input.path.empty(); }

  /// A blank grid of the size that the recipe makes.
  [[nodiscard]] render::AnySudoku stand_in() const;
};

/// Adds FILE and the flags that say how to read it, or which puzzles to make.
void add_source_options(Command& command, PuzzleSource& source);

/// Gathers the puzzles of one book or picture, with their answers.
class PuzzleGatherer {
 public:
  explicit PuzzleGatherer(bool for_picture) : for_picture_(for_picture) {}

  /// A file's puzzles keep their order. New ones rise in level and effort, and repeat none before
  /// them. Nullopt if too few could be made, which has then been reported. Throws FileError for a
  /// malformed puzzle, one without exactly one solution, and past the limit.
  std::optional<std::vector<render::BookPuzzle>> gather(const PuzzleSource& source);

 private:
  [[nodiscard]] std::vector<render::BookPuzzle> read(const SudokuInput& input) const;
  [[nodiscard]] std::optional<std::vector<render::BookPuzzle>> make(
      const PuzzleSource& source) const;

  bool for_picture_;
  std::size_t gathered_ = 0;
  std::set<std::string> earlier_;
};

inline constexpr std::uint64_t usual_book_count = 24;

}  // namespace tessera::cli
