#pragma once

#include <string>
#include <vector>

#include "formats/export/writers.hpp"
#include "pack/model/cover.hpp"

namespace tessera::formats {

/// A problem as rows to choose from, with words for its parts. The supplies are the stated ones:
/// another solver is to be told nothing that Tessera has inferred. Every name is one short word.
struct Statement {
  pack::Cover cover;
  std::vector<std::string> remarks;  ///< Lines for a comment: the title and the pins.
  std::vector<std::string> cells;    ///< "2,3", or the names of items.
  std::vector<std::string> pieces;   ///< For each kind but the hole. None for an exact cover.
  std::vector<int> option_of_row;    ///< For an exact cover.
  bool has_board = false;

  /// "piece F", "hole" or "option".
  [[nodiscard]] std::string name_of(int kind) const;

  /// "piece F 0,1 0,2 1,1", "hole 2,3" or "option 7 a b".
  [[nodiscard]] std::string meaning_of(pack::Row row) const;
};

Statement statement_of(Problem problem, const Control& control);

}  // namespace tessera::formats
