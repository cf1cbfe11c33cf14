#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tessera/puzzle.hpp"
#include "tessera/square.hpp"

namespace tessera {

struct CheckRules {
  bool canonical = false;  ///< Demand the canonical layout.
  /// "01-edu", "original" or "42", which says what a bad file is and what word answers it; the last
  /// two also demand the canonical layout. If empty, `ERROR` is judged as by 01-edu, `error` as by
  /// 42, and a square may have up to 10,000 pieces.
  std::string subject = {};
};

/// What is proved about someone's answer to a tetromino file.
struct AnswerCheck {
  enum class Verdict {
    right,
    invalid,            ///< It is neither a square of the file's pieces nor the error word.
    rejects_good_file,  ///< It is the error word.
    not_smallest,
    not_canonical,
    undecided,  ///< The pieces are rightly placed, and the search for a proof was cut short.
  };

  Verdict verdict = Verdict::right;
  std::string sentence = {};
  std::size_t line = 0;  ///< In the answer, from 1; 0 when no one line is at fault.
  /// What stands on each cell of the answer, row by row. Rows may differ in length. Empty for the
  /// error word, and past 256 rows or columns.
  std::vector<std::vector<std::string>> grid = {};
  std::vector<Cell> flawed = {};  ///< Cells of `grid` that are at fault, or that a short row lacks.
  std::optional<Piece> piece = {};  ///< One that is misshapen or missing, as the file has it.
  /// A smaller square; or the canonical one, for `not_canonical` and for a rejected file of up to
  /// 26 pieces.
  std::optional<Square> better = {};
};

/// Judges `answer`, a square as `to_text` writes it or the error word, against the bytes of a
/// tetromino file. Throws InputError for a bad file, unless the answer rightly refuses it.
AnswerCheck check_answer(std::string_view file, std::string_view answer,
                         const CheckRules& rules = {}, const Control& control = {});

}  // namespace tessera
