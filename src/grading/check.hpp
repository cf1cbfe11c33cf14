#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "tessera/square.hpp"

namespace tessera::grading {

/// What is proved about an answer.
struct Finding {
  enum class Kind { right, invalid, not_smallest, not_canonical, undecided };

  Kind kind = Kind::right;
  std::string sentence;
  std::size_t line = 0;  ///< In the answer, from 1; 0 when no one line is at fault.
};

/// Checks that `answer` is a smallest square of `pieces`, and the canonical one if that is asked.
/// It is undecided when `control` stops the search for a proof. Throws InputError for bad pieces.
Finding check_answer(std::span<const Tetromino> pieces, std::string_view answer, bool canonical,
                     const Control& control = {});

}  // namespace tessera::grading
