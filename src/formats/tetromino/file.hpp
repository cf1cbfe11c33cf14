#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "square/shapes.hpp"
#include "tessera/square.hpp"

namespace tessera::formats {

inline constexpr std::size_t max_tetromino_file_mebibytes = 2;

/// What a program accepts as a tetromino file.
struct TetrominoRules {
  int min_pieces = 1;
  int max_pieces = square::max_pieces;
  /// LF only, a final newline, no blank line before or after, no trailing space, no byte order
  /// mark.
  bool strict = false;
};

/// How one of the three courses sets the task.
struct Subject {
  std::string_view program;
  TetrominoRules rules;
  std::string_view error_word;
};

inline constexpr Subject subject_original{"tetrisoptimizre", {2, 52, false}, "ERROR"};
inline constexpr Subject subject_01_edu{"tetris-optimizer", {1, 52, false}, "ERROR"};
inline constexpr Subject subject_42{"fillit", {1, 26, true}, "error"};

/// Throws InputError.
std::vector<Tetromino> read_tetrominoes(std::string_view bytes, const TetrominoRules& rules);

/// A clean file of these blocks, whether or not they are tetrominoes.
std::string write_tetrominoes(std::span<const Tetromino> blocks);

}  // namespace tessera::formats
