#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// How a line of a sudoku file is cut into words, and which words are language and not cells.

namespace tessera::formats {

inline constexpr auto npos = std::string_view::npos;

using Words = std::vector<std::string_view>;

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

constexpr bool is_letter(char c) {
  return (c | 32) >= 'a' && (c | 32) <= 'z';
}

constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Replaces what web pages and word processors put in a grid by its ASCII look-alike.
std::string plain_text(std::string_view text);

/// The pieces of `text` between any of the separators, without the empty ones.
Words words_of(std::string_view text, std::string_view separators);

/// The fields of a table's row, without quotes or spaces around them; one if it has no delimiter.
Words fields_of(std::string_view text);

std::size_t longest_of(const Words& words);

/// True for words of a language, as opposed to the letters of a grid.
bool is_prose(std::string_view cells);

/// True if there are enough digits, blanks or lone letters for a small puzzle.
bool has_many_cells(std::string_view text);

/// True for a sentence with its full stop, and for "Name: value".
bool is_remark(std::string_view text);

/// True if each field could be the name of a table's column.
bool are_names(const Words& fields);

std::optional<std::size_t> column_of_puzzles(const Words& names);

/// The numbers of a line such as "9", "3 3" or "16x16"; none if it has anything else.
std::vector<int> numbers_of(std::string_view text);

}  // namespace tessera::formats
