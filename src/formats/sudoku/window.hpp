#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "formats/sudoku/block.hpp"
#include "formats/sudoku/line.hpp"
#include "formats/sudoku/variants/json_text.hpp"
#include "formats/text/lines.hpp"

namespace tessera::formats {

/// Rows that follow each other with nothing but rules between them.
struct SudokuBlock {
  SudokuRows rows;
  std::size_t end = 0;  ///< The index of the line after the last row.
  bool ruled = false;
  bool unclear = false;  ///< Its lines of dashes may be rows or rules.
};

/// The next lines of a sudoku file, but for comments, read only as far as they are asked for.
class SudokuWindow {
 public:
  /// `given_size` is 0 unless the user gave it.
  SudokuWindow(ByteSource source, int given_size);

  /// The text of the next line if the window is empty, for the caller to use or to `queue`.
  std::optional<std::string_view> next_unscanned();
  void queue(std::string_view text);
  [[nodiscard]] std::size_t last_line_read() const { return lines_.line(); }

  /// Null past the end of the file or of the window.
  SudokuLine* peek(std::size_t index);
  SudokuRows lines_in_hand();

  /// While it is paused, the lines in hand pass for the rest of the file.
  void set_paused(bool paused) { paused_ = paused; }

  void drop(std::size_t lines);
  void drop_through(std::size_t line);

  /// The index after the last blank line before the next cells. A rule after it may yet be a row.
  std::size_t skip_gap(std::size_t index);

  SudokuBlock block_at(std::size_t index);

  /// Blank lines may also stand inside a grid, if the parts add up to exactly its rows.
  void join_bands(SudokuBlock& block, std::size_t size);

 private:
  void queue_json(std::string_view text);
  void end_json();
  void queue_variant(std::string_view text, std::size_t number);
  void queue_classic(std::string_view text, std::size_t number);
  void queue_part(std::string_view text, std::size_t number);
  void add_dashed_rows(SudokuBlock& block, std::size_t start, std::size_t end);

  LineReader lines_;
  int given_size_;
  std::deque<SudokuLine> ahead_;
  std::optional<std::size_t> puzzle_column_;
  std::string json_;  ///< The lines so far of an object that is still open.
  std::size_t json_line_ = 0;
  JsonDepth json_depth_;
  bool has_variants_ = false;
  bool in_other_section_ = false;
  bool paused_ = false;
};

}  // namespace tessera::formats
