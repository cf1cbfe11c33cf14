#pragma once

#include <string>
#include <vector>

#include "cli/sudoku/book_puzzles.hpp"
#include "formats/book/plan.hpp"

namespace tessera::cli {

/// A section whose puzzles are yet to be gathered.
struct PlannedSection {
  render::SudokuSection section;
  PuzzleSource source;
  std::size_t line = 0;  ///< In the plan; 0 if the flags describe it.
};

/// The sections of the plan at `path`, or the one that the flags describe if it has none. Throws
/// FileError for a value that its flag would refuse.
std::vector<PlannedSection> sections_of(const formats::BookPlan& plan, const std::string& path,
                                        const PuzzleSource& flags);

/// Warns if a plan in another language leaves stock English rules in its book.
void warn_of_english(const formats::BookStyle& style,
                     const std::vector<render::SudokuSection>& sections);

}  // namespace tessera::cli
