#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tessera::formats {

/// What one line of a sudoku file is, as far as it shows without its neighbours.
struct SudokuLine {
  enum class Kind {
    blank,
    comment,
    rule,     ///< If it is all dashes it has `cells`, since it may be a row of blanks.
    section,  ///< "[Puzzle]"; `cells` is the name in lower case.
    header,   ///< The names of a table's columns.
    text,     ///< A title, or something that is no puzzle.
    row,      ///< Few enough cells for one row of a grid. Sixteen may also be a whole 4x4.
    puzzle,   ///< More cells than any row has, or cells beside other fields.
    variant,  ///< `cells` is a link, or f-puzzles JSON that may run over more lines.
  };

  Kind kind = Kind::blank;
  std::size_t number = 0;
  std::string cells;  ///< As symbols.hpp describes them.
  std::string fault;  ///< Why the line cannot be cells, if it cannot.
  bool delimited = false;
  std::size_t stacks = 0;  ///< The parts that bars cut a row into, unless they frame every cell.
  /// Of delimited fields, how many at the end are empty.
  std::size_t empty_tail = 0;
  /// The column that a header gives to puzzles, if it names one.
  std::optional<std::size_t> puzzle_column;
  bool is_remark = false;    ///< A sentence, or "Name: value".
  bool is_caption = false;   ///< Words that cannot be a mistyped puzzle.
  std::vector<int> numbers;  ///< Of a row so short that it may give the size of a grid below it.
  std::string barred_text;   ///< Of a row with bars and no blank, in which spaces may be blanks.

  /// A spreadsheet's empty row: a row of blanks, or what a blank line was saved as.
  [[nodiscard]] bool is_empty_row() const {
    return kind == Kind::row && empty_tail == cells.size();
  }
};

/// `puzzle_column` is that of the last header; `size` is 0 unless the user gave it.
SudokuLine scan_sudoku_line(std::string_view text, std::optional<std::size_t> puzzle_column,
                            int size);

}  // namespace tessera::formats
