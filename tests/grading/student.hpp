#pragma once

#include <string>

#include "grading/verdict.hpp"

namespace tessera::test {

enum class Mistake {
  none,
  accepts_diagonals,
  accepts_halves,  ///< It only asks that each cell has a neighbour.
  ignores_stray_characters,
  starts_at_four,
  never_backtracks,
  turns_pieces,
  scans_by_column,  ///< Its squares are smallest, but not canonical.
  forgets_a_shape,
  adds_a_blank_line,
  errors_on_stderr,
  always_exits_zero,
  always_exits_one,
};

/// A solver as students write it, which shares nothing with ours, run on a file's text. It times
/// out past 12 pieces.
grading::Run student_solver(const grading::Course& course, Mistake mistake,
                            const std::string& text);

}  // namespace tessera::test
