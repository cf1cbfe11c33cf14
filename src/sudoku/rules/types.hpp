#pragma once

#include "sudoku/rules/rule.hpp"

namespace tessera::sudoku::variants {

extern const RuleType rising_diagonal_type;
extern const RuleType falling_diagonal_type;
extern const RuleType antiknight_type;
extern const RuleType antiking_type;
extern const RuleType disjoint_groups_type;
extern const RuleType nonconsecutive_type;
extern const RuleType negative_ratio_type;
extern const RuleType negative_xv_type;
extern const RuleType odd_type;
extern const RuleType even_type;
extern const RuleType minimum_type;
extern const RuleType maximum_type;
extern const RuleType pencil_marks_type;
extern const RuleType row_indexer_type;
extern const RuleType column_indexer_type;
extern const RuleType killer_cage_type;
extern const RuleType extra_region_type;
extern const RuleType difference_type;
extern const RuleType ratio_type;
extern const RuleType xv_type;
extern const RuleType quadruple_type;
extern const RuleType clone_type;
extern const RuleType thermometer_type;
extern const RuleType slow_thermometer_type;
extern const RuleType arrow_type;
extern const RuleType palindrome_type;
extern const RuleType between_line_type;
extern const RuleType renban_type;
extern const RuleType whispers_type;
extern const RuleType region_sum_line_type;
extern const RuleType entropic_line_type;
extern const RuleType zipper_line_type;
extern const RuleType little_killer_type;
extern const RuleType sandwich_type;
extern const RuleType x_sum_type;
extern const RuleType skyscraper_type;

}  // namespace tessera::sudoku::variants
