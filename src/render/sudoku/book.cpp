#include "render/sudoku/book.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "render/book/figure.hpp"
#include "render/book/setting.hpp"
#include "render/sudoku/words.hpp"

namespace tessera::render {
namespace {

/// A box with every other cell inked, and the symbols of those cells.
Figure box_emblem(sudoku::Box box, const Symbols& symbols) {
  Drawing drawing{static_cast<double>(box.columns), static_cast<double>(box.rows), "", {}};
  for (int cell = 0; cell < box.size(); ++cell) {
    const int row = cell / box.columns;
    const int column = cell % box.columns;
    const bool inked = (row + column) % 2 == 0;
    drawing.marks.emplace_back(
        book::square({column + 0.08, row + 0.08}, 0.84, inked ? book::book_ink : book::book_pale));
    if (!inked) continue;
    const Symbol& symbol = symbols[cell];
    const double em = std::min(0.52, 0.7 / symbol.width);
    drawing.marks.emplace_back(Text{symbol.text,
                                    {column + 0.5, row + 0.5 + em * symbol.middle},
                                    em,
                                    Align::centre,
                                    true,
                                    0xFFFFFF});
  }
  return figure_of(std::move(drawing), 1);
}

}  // namespace

SudokuBook::SudokuBook(std::vector<SudokuSection> sections, const formats::BookStyle& style,
                       const Typesetter& typesetter)
    : sections_(std::move(sections)),
      digits_(measured(symbols_of(), typesetter)),
      numbers_(measured(number_symbols(), typesetter)) {
  for (SudokuSection& section : sections_) {
    section.symbols = measured(std::move(section.symbols), typesetter);
    BookSection& pages = book_.sections.emplace_back(section.pages);
    for (const auto& [puzzle, title, solution, difficulty] : section.puzzles) {
      const Symbols& symbols = symbols_for(section, puzzle);
      const auto* variant = std::get_if<sudoku::variants::Puzzle>(&puzzle);
      const bool goes_by_kind =
          variant != nullptr && pages.title.empty() && book::is_in_english(style);
      pages.entries.push_back({sudoku_figure(puzzle, clues_of(puzzle), symbols, Detail::all_rules),
                               sudoku_figure(puzzle, solution, symbols, Detail::houses),
                               static_cast<int>(difficulty.level),
                               goes_by_kind ? kind_name(*variant) : "",
                               (title.empty() ? "" : title + '\n') + note_for(section, puzzle)});
    }
  }
  book_.rules = stock_rules();
  book_.emblem = emblem();
}

const Symbols& SudokuBook::symbols_for(const SudokuSection& section,
                                       const AnySudoku& puzzle) const {
  if (can_print(section.symbols, puzzle)) return section.symbols;
  return std::holds_alternative<sudoku::Grid>(puzzle) ? digits_ : numbers_;
}

std::string SudokuBook::note_for(const SudokuSection& section, const AnySudoku& puzzle) const {
  const auto* variant = std::get_if<sudoku::variants::Puzzle>(&puzzle);
  if (variant != nullptr && !section.rules) {
    return printed_rules(*variant, symbols_for(section, puzzle));
  }
  std::string note = section.rules.value_or("");
  if (!section.lists_symbols || !can_print(section.symbols, puzzle)) return note;
  // The clues need not show every symbol.
  std::string list;
  for (int value = 0; value < size_of(puzzle); ++value) list += section.symbols[value].text + "  ";
  return list + '\n' + note;
}

std::string SudokuBook::stock_rules() const {
  std::set<std::string> names;
  bool has_variants = false;
  bool has_usual_symbols = true;
  for (const SudokuSection& section : sections_) {
    for (const BookPuzzle& entry : section.puzzles) {
      const Symbols& symbols = symbols_for(section, entry.puzzle);
      const int size = size_of(entry.puzzle);
      names.insert(name_of_symbols(std::span(symbols).first(size)));
      has_variants = has_variants || !std::holds_alternative<sudoku::Grid>(entry.puzzle);
      has_usual_symbols =
          has_usual_symbols && (&symbols == &digits_ || (&symbols == &numbers_ && size <= 9));
    }
  }
  const std::string symbols =
      names.size() == 1 ? *names.begin()
                        : fmt::format("the grid’s symbols ({}as many as a row has cells)",
                                      has_usual_symbols ? "1 to 9, then A, B, C and so on, " : "");
  return fmt::format(
      "Fill the empty cells so that every row, every column and every outlined {} holds each of {} "
      "exactly once. {}Every puzzle has one solution.",
      has_variants ? "region" : "box", symbols,
      has_variants ? "Further rules stand with the puzzles that have them. " : "");
}

/// The box of the smallest grid, so that it shows no symbol that a puzzle lacks.
Figure SudokuBook::emblem() const {
  const SudokuSection* home = &sections_.front();
  const AnySudoku* smallest = &home->puzzles.front().puzzle;
  for (const SudokuSection& section : sections_) {
    for (const BookPuzzle& entry : section.puzzles) {
      if (size_of(entry.puzzle) >= size_of(*smallest)) continue;
      home = &section;
      smallest = &entry.puzzle;
    }
  }
  const int size = size_of(*smallest);
  return box_emblem({size < 9 ? 2 : 3, size < 6 ? 2 : 3}, symbols_for(*home, *smallest));
}

}  // namespace tessera::render
