#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "formats/sudoku/line.hpp"
#include "tessera/sudoku.hpp"

// What the rows of a grid show together, and none of them alone.

namespace tessera::formats {

using SudokuRows = std::vector<SudokuLine*>;

std::size_t commonest_width(const SudokuRows& rows);

/// The size of the grid that the rows belong to. Each may end in a spare delimiter.
std::size_t size_of(const SudokuRows& rows);

/// The box that bars draw, if they do, and else the usual one.
std::optional<sudoku::Box> box_of(const SudokuRows& rows, int size);

/// True for a few numbers after a whole grid, which belong to the next.
bool is_heading_after(const SudokuRows& rows, const SudokuLine& line);

/// A line of stars is a row of blanks where the other rows have stars too, and else a rule.
/// Returns whether it dropped any.
bool drop_starred_rules(SudokuRows& rows);

/// Where bars stand one under the other and no blank is written, takes the cells by their columns,
/// so that a space is a blank.
void read_spaces_as_blanks(const SudokuRows& rows);

/// How many of a spreadsheet's empty rows after a grid stand for blank lines.
std::size_t gap_after_grid(const SudokuRows& rows, std::size_t size);

/// True for lines of sixteen cells that could not be the first rows of a sound 16x16.
/// `given_size` is 0 unless the user gave it.
bool are_plainly_small_puzzles(const SudokuRows& lines, int given_size);

/// True for lines with as many rows as each has cells, and none that may be a row or a rule.
bool are_plainly_one_grid(const SudokuRows& lines);

}  // namespace tessera::formats
