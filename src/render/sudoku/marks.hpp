#pragma once

#include <string>
#include <vector>

#include "render/sudoku/canvas.hpp"
#include "tessera/sudoku_variants.hpp"

// The marks of a variant's rules, in the order in which they are drawn. Where setters tell rules
// apart by colour, these differ in pattern.

namespace tessera::render {

inline constexpr Colour mark_white = 0xFFFFFF;
inline constexpr Colour mark_shade = 0xE0E0E0;  ///< Presses want a tint of 10% or more.
inline constexpr Colour mark_grey = 0xC4C4C4;
inline constexpr Colour mark_dark = 0x787878;

/// Extra regions and diagonals.
void draw_house_marks(Canvas& canvas, const sudoku::variants::Puzzle& puzzle);

/// Clones, and the rules of one cell.
void draw_shaded_marks(Canvas& canvas, const sudoku::variants::Puzzle& puzzle);

/// Thermometers, arrows and the other lines.
void draw_line_marks(Canvas& canvas, const sudoku::variants::Puzzle& puzzle);

/// What lies over the grid's lines or has small text: cages, dots, tags and clues outside.
void draw_clue_marks(Canvas& canvas, const sudoku::variants::Puzzle& puzzle,
                     const sudoku::variants::Digits& shown);

bool stands_outside(const sudoku::variants::Rule& rule);

/// An arrow whose bulb spells its number in another order than that of reading.
bool is_backward_pill(const sudoku::variants::Rule& rule);

/// A small label in the bottom right corner of a cell.
struct Tag {
  Cell cell;
  std::string text;
};

/// The labels without which groups could not be told apart.
struct Tags {
  std::vector<Tag>
      parts;  ///< Small letters: the parts of one cage or region, or a clone and its copy.
  std::vector<Tag> twins;  ///< Capitals: cells that hold the same digit.
};

Tags tags_of(const sudoku::variants::Puzzle& puzzle);

/// The two barbs of an arrow that points along `direction`.
std::vector<Point> arrowhead(Point tip, Point direction, double length);

/// Of length 1, or zero for a zero.
Point unit_of(Point direction);

}  // namespace tessera::render
