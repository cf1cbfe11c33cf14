#pragma once

#include <string>
#include <string_view>

namespace tessera::formats {

enum class LinkKind {
  none,
  packed,  ///< It holds an f-puzzles puzzle.
  other,   ///< To SudokuPad or f-puzzles, but short or in another format.
};

LinkKind kind_of_link(std::string_view line);

/// The JSON in a link. Throws InputError if there is none, or it is damaged or past the limit.
std::string unpack_link(std::string_view line);

/// A link to SudokuPad. The JSON must be ASCII.
std::string pack_link(std::string_view json);

inline constexpr const char* other_link_fault =
    "the link is short, or in SudokuPad's own format; only a link with \"fpuzzles\" or \"?load=\" "
    "holds the puzzle's rules";

}  // namespace tessera::formats
