#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/sudoku/window.hpp"
#include "formats/text/lines.hpp"
#include "tessera/sudoku.hpp"
#include "tessera/sudoku_variants.hpp"

namespace tessera::formats {

/// What the user says about a file, where it cannot be told from the text.
struct SudokuHints {
  std::optional<sudoku::Box> box;
  std::string alphabet;  ///< From `parse_alphabet`, or empty.
};

/// A puzzle of a file, or why what stands in its place is not one.
struct SudokuEntry {
  sudoku::Grid grid;
  std::size_t line = 0;  ///< Where the puzzle starts, or the line at fault.
  std::string error;     ///< Empty for a puzzle.
  /// In place of `grid`, for f-puzzles JSON or a link, even if its rules are the classic ones.
  std::optional<sudoku::variants::Puzzle> variant = std::nullopt;
  std::string warning = {};
};

/// Reads puzzles in any mix of the forms that docs/sudoku.md lists, in constant memory.
class SudokuReader {
 public:
  explicit SudokuReader(ByteSource source, SudokuHints hints = {});

  /// The next entry. Throws InputError only when nothing more can be read: a line is too long, or
  /// the file is not text. If the source throws, the call can be made again and nothing is lost.
  std::optional<SudokuEntry> next();

  /// For when `next` would have to wait for the source: the entry in the lines read so far, if
  /// only malformed input could make them part of something else.
  std::optional<SudokuEntry> next_in_hand();

 private:
  bool starts_block(const SudokuLine& first);
  bool heads_a_table(std::size_t index);
  bool is_title();
  bool is_heading(const SudokuLine& first);
  bool holds_small_puzzles(const SudokuBlock& block);

  std::optional<SudokuEntry> take_or_skip(const SudokuLine& first);
  std::optional<SudokuEntry> take_block();
  SudokuEntry take_grid(SudokuBlock block, std::size_t size);
  SudokuEntry take_line();
  SudokuEntry take_variant();
  [[nodiscard]] SudokuEntry entry_from(const SudokuRows& rows, std::size_t size,
                                       std::size_t width) const;
  [[nodiscard]] int given_size() const { return hints_.box ? hints_.box->size() : 0; }

  SudokuHints hints_;
  SudokuWindow window_;
  std::vector<int> heading_;  ///< The numbers above the grid that comes next.
  bool at_start_ = true;
  bool after_one_line_puzzle_ = false;
  bool after_small_puzzle_ = false;
};

/// Every puzzle of a text. Throws InputError for the first that is malformed or a variant.
std::vector<sudoku::Grid> parse_sudokus(std::string_view text, const SudokuHints& hints = {});

}  // namespace tessera::formats
