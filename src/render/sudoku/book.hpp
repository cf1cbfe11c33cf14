#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/book/pages.hpp"
#include "render/sudoku/grid.hpp"
#include "tessera/sudoku_rating.hpp"

namespace tessera::render {

struct BookPuzzle {
  AnySudoku puzzle;
  std::string title = {};  ///< With its author; printed below it.
  sudoku::variants::Digits solution = {};
  sudoku::Difficulty difficulty = {};
};

struct SudokuSection {
  std::vector<BookPuzzle> puzzles;
  BookSection pages = {};                 ///< All but the entries.
  std::optional<std::string> rules = {};  ///< Under each puzzle, in place of its own words.
  Symbols symbols = {};                   ///< Empty for the usual ones.
  bool lists_symbols = false;             ///< Under each puzzle.
};

/// A sudoku book, ready for `lay_out_pages`. Each section has at least one puzzle.
class SudokuBook {
 public:
  SudokuBook(std::vector<SudokuSection> sections, const formats::BookStyle& style,
             const Typesetter& typesetter);
  SudokuBook(const SudokuBook&) = delete;
  SudokuBook& operator=(const SudokuBook&) = delete;

  /// Its figures refer to this object.
  [[nodiscard]] const Book& book() const { return book_; }

 private:
  [[nodiscard]] const Symbols& symbols_for(const SudokuSection& section,
                                           const AnySudoku& puzzle) const;
  [[nodiscard]] std::string note_for(const SudokuSection& section, const AnySudoku& puzzle) const;
  [[nodiscard]] std::string stock_rules() const;
  [[nodiscard]] Figure emblem() const;

  std::vector<SudokuSection> sections_;
  Symbols digits_;
  Symbols numbers_;
  Book book_;
};

}  // namespace tessera::render
