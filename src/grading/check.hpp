#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "tessera/check.hpp"

namespace tessera::grading {

/// Past it, the canonical square may take a long search, which is made only where a verdict needs
/// it.
inline constexpr std::size_t max_quick_pieces = 26;

/// Checks that `answer` is a smallest square of `pieces`, and the canonical one if that is asked.
/// `find_best` gives our own, and is called only if the answer alone does not settle it.
AnswerCheck check_square(std::span<const Tetromino> pieces, std::string_view answer, bool canonical,
                         const std::function<Square()>& find_best);

}  // namespace tessera::grading
