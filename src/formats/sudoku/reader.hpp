#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/sudoku/line.hpp"
#include "formats/text/lines.hpp"
#include "tessera/sudoku.hpp"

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
};

/// Reads puzzles in any mix of the forms that docs/sudoku.md lists, in constant memory.
class SudokuReader {
 public:
  explicit SudokuReader(ByteSource source, SudokuHints hints = {});

  /// The next entry. Throws InputError only when nothing more can be read: a line is too long, or
  /// the file is not text.
  std::optional<SudokuEntry> next();

 private:
  using Rows = std::vector<const SudokuLine*>;

  /// Rows that follow each other with nothing but rules between them.
  struct Block {
    Rows rows;
    std::size_t end = 0;  ///< The index of the line after the last row.
    bool ruled = false;
  };

  const SudokuLine* peek(std::size_t index);
  void queue(std::string_view text);
  void drop(std::size_t lines);
  std::size_t skip_gap(std::size_t index);

  Block block_at(std::size_t index);
  void join_bands(Block& block, std::size_t size);
  bool is_title();
  bool holds_small_puzzles(const Block& block);

  std::optional<SudokuEntry> take_block();
  SudokuEntry take_grid(Block block, std::size_t size);
  SudokuEntry take_line();
  [[nodiscard]] SudokuEntry entry_from(const Rows& rows, std::size_t size, std::size_t width) const;
  [[nodiscard]] int given_size() const { return hints_.box ? hints_.box->size() : 0; }

  LineReader lines_;
  SudokuHints hints_;
  std::deque<SudokuLine> ahead_;
  std::optional<std::size_t> puzzle_column_;
  bool in_other_section_ = false;
  bool at_start_ = true;
  bool after_one_line_puzzle_ = false;
  bool after_small_puzzle_ = false;
};

/// Every puzzle of a text. Throws InputError for the first malformed one.
std::vector<sudoku::Grid> parse_sudokus(std::string_view text, const SudokuHints& hints = {});

}  // namespace tessera::formats
