#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "tessera/sudoku_variants.hpp"

namespace tessera::formats {

/// The puzzle in f-puzzles JSON, or in a link. Throws InputError, with a line counted from the
/// text's first if the JSON itself is broken.
sudoku::variants::Puzzle parse_fpuzzles(std::string_view text);

/// How f-puzzles writes a kind of rule.
struct FpuzzlesKey {
  enum class Shape : std::uint8_t { flag, negative, cell, cells, lines, outside };

  sudoku::variants::RuleKind kind;
  const char* name;
  Shape shape;
  /// For a rule that SudokuPad only shows as a drawing: the tag on that, and its colour.
  const char* tag = nullptr;
  const char* colour = nullptr;
  const char* colour_name = nullptr;
};

/// Every kind but pencil marks, which are members of cells.
inline constexpr auto fpuzzles_keys = [] {
  using sudoku::variants::RuleKind;
  using Shape = FpuzzlesKey::Shape;
  return std::to_array<FpuzzlesKey>({
      {RuleKind::rising_diagonal, "diagonal+", Shape::flag},
      {RuleKind::falling_diagonal, "diagonal-", Shape::flag},
      {RuleKind::antiknight, "antiknight", Shape::flag},
      {RuleKind::antiking, "antiking", Shape::flag},
      {RuleKind::disjoint_groups, "disjointgroups", Shape::flag},
      {RuleKind::nonconsecutive, "nonconsecutive", Shape::flag},
      {RuleKind::negative_ratio, "ratio", Shape::negative},
      {RuleKind::negative_xv, "xv", Shape::negative},
      {RuleKind::odd, "odd", Shape::cell},
      {RuleKind::even, "even", Shape::cell},
      {RuleKind::minimum, "minimum", Shape::cell},
      {RuleKind::maximum, "maximum", Shape::cell},
      {RuleKind::row_indexer, "rowindexer", Shape::cells, "Row Indexer", "#2080E0",
       "framed in blue"},
      {RuleKind::column_indexer, "columnindexer", Shape::cells, "Column Indexer", "#E04040",
       "framed in red"},
      {RuleKind::killer_cage, "killercage", Shape::cells},
      {RuleKind::extra_region, "extraregion", Shape::cells},
      {RuleKind::difference, "difference", Shape::cells},
      {RuleKind::ratio, "ratio", Shape::cells},
      {RuleKind::xv, "xv", Shape::cells},
      {RuleKind::quadruple, "quadruple", Shape::cells},
      {RuleKind::clone, "clone", Shape::cells},
      {RuleKind::thermometer, "thermometer", Shape::lines},
      {RuleKind::slow_thermometer, "slowthermometer", Shape::lines, "Slow Thermometer", "#E8C840",
       "yellow"},
      {RuleKind::arrow, "arrow", Shape::lines},
      {RuleKind::palindrome, "palindrome", Shape::lines},
      {RuleKind::between_line, "betweenline", Shape::lines},
      {RuleKind::renban, "renban", Shape::lines, "Renban", "#F067F0", "pink"},
      {RuleKind::whispers, "whispers", Shape::lines, "Whispers", "#67F067", "green"},
      {RuleKind::region_sum_line, "regionsumline", Shape::lines, "Region Sum Line", "#2ECBFF",
       "blue"},
      {RuleKind::entropic_line, "entropicline", Shape::lines, "Entropic Line", "#FFB080", "orange"},
      {RuleKind::zipper_line, "zipperline", Shape::lines, "Zipper Line", "#B0A0F0", "violet"},
      {RuleKind::little_killer, "littlekillersum", Shape::outside},
      {RuleKind::sandwich, "sandwichsum", Shape::outside},
      {RuleKind::x_sum, "xsum", Shape::outside, "X Sum", "#000000", "in a circle"},
      {RuleKind::skyscraper, "skyscraper", Shape::outside, "Skyscraper", "#000000", "in a square"},
  });
}();

/// The value of a dot or a line that has none written; 0 for other rules.
int usual_value(sudoku::variants::RuleKind kind, int size);

}  // namespace tessera::formats
