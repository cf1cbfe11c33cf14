#include "formats/sudoku/line.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <vector>

#include "formats/sudoku/symbols.hpp"
#include "formats/text/lines.hpp"

namespace tessera::formats {
namespace {

using Kind = SudokuLine::Kind;
using Fields = std::vector<std::string_view>;

constexpr auto npos = std::string_view::npos;
/// The longest row has 25 cells and the next longer puzzle 36; a mistyped one is near either.
constexpr std::size_t longest_row = 30;

bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

bool is_letter(char c) {
  return (c | 32) >= 'a' && (c | 32) <= 'z';
}

bool is_ascii(char c) {
  return static_cast<unsigned char>(c) < 128;
}

bool is_ascii(std::string_view text) {
  return is_ascii(std::accumulate(text.begin(), text.end(), '\0', std::bit_or<char>()));
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != npos;
}

/// Replaces what web pages and word processors put in a grid by its ASCII look-alike.
std::string plain_text(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const auto take = [&](std::string_view from, std::string_view to) {
      if (!text.starts_with(from)) return false;
      plain += to;
      text.remove_prefix(from.size());
      return true;
    };
    const bool box_drawing =
        text.size() >= 3 && (text.starts_with("\xE2\x94") || text.starts_with("\xE2\x95"));
    const bool replaced = take("\u00A0", " ") || take("\uFEFF", "") || take("\u200B", "") ||
                          take("\u00B7", ".") || take("\u2026", "...") || take("\u2502", "|") ||
                          take("\u2503", "|") || take("\u2551", "|") || take("\x1A", "") ||
                          (box_drawing && take(text.substr(0, 3), "-"));
    if (!replaced) take(text.substr(0, 1), text.substr(0, 1));
  }
  return plain;
}

std::string_view without_comment(std::string_view text) {
  const std::size_t hash = text.find('#');
  if (hash == npos || hash == 0) return text;
  const bool after_space = text[hash - 1] == ' ' || text[hash - 1] == '\t';
  const bool is_field = text.find_first_of(",;") < hash;
  return after_space && !is_field ? trim_end(text.substr(0, hash)) : text;
}

bool is_rule(std::string_view text) {
  return text.find_first_not_of("-+=*|!:.' \t") == npos && text.find_first_of("-+=") != npos;
}

/// The pieces of `text` between any of the separators, without the empty ones.
Fields words_of(std::string_view text, std::string_view separators) {
  std::array<bool, 256> separates{};
  for (const unsigned char separator : separators) separates[separator] = true;
  const auto is_separator = [&](unsigned char c) { return separates[c]; };
  Fields words;
  for (auto at = text.begin();
       (at = std::find_if_not(at, text.end(), is_separator)) != text.end();) {
    words.emplace_back(at, std::find_if(at, text.end(), is_separator));
    at += std::ssize(words.back());
  }
  return words;
}

/// The fields of a table's row, without quotes or spaces around them; one if it has no delimiter.
Fields fields_of(std::string_view text) {
  Fields best;
  for (const char delimiter : {'\t', ';', ','}) {
    if (text.find(delimiter) == npos && (delimiter != ',' || !best.empty())) continue;
    Fields fields;
    bool quoted = false;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
      if (at < text.size() && text[at] == '"') quoted = !quoted;
      if (at < text.size() && (quoted || text[at] != delimiter)) continue;
      std::string_view field = text.substr(start, at - start);
      field.remove_prefix(std::min(field.size(), field.find_first_not_of(" \t\"'=")));
      fields.push_back(field.substr(0, field.find_last_not_of(" \t\"'") + 1));
      start = at + 1;
    }
    if (fields.size() > best.size()) best = std::move(fields);
  }
  return best;
}

bool is_number(std::string_view word) {
  return word.size() == 2 && is_digit(word[0]) && is_digit(word[1]);
}

/// Takes each character of `word` as a cell.
void add_characters(std::string_view word, SudokuLine& line) {
  if (is_ascii(word)) {
    line.cells += word;
    return;
  }
  for (std::size_t at = 0; at < word.size(); ++at) {
    if (is_ascii(word[at])) {
      line.cells += word[at];
    } else if (at == 0 || (word[at] & 0xC0) != 0x80 || is_ascii(word[at - 1])) {
      line.cells += '?';
      if (line.fault.empty()) line.fault = quoted_character(word.substr(at)) + " is not a cell";
    }
  }
}

/// Takes all of `word` as one cell.
void add_cell(std::string_view word, SudokuLine& line) {
  // A table with gaps, saved by a data frame library, has 5.0 for 5.
  if (word.size() > 2 && word.ends_with(".0")) word.remove_suffix(2);
  if (word.size() == 2 && is_blank_symbol(word[0]) && (word[0] == '0' || word[0] == word[1])) {
    word.remove_prefix(1);
  }
  if (word.empty()) {
    line.cells += '.';
  } else if (is_number(word)) {
    line.cells += number_cell((word[0] - '0') * 10 + word[1] - '0');
  } else if (word.size() == 1 && is_ascii(word[0])) {
    line.cells += word[0];
  } else {
    line.cells += '?';
    if (line.fault.empty()) line.fault = in_quotes(word) + " is not a cell";
  }
}

/// True when most of the words are short enough to be one cell each.
bool are_single_cells(const Fields& words) {
  const std::size_t widest = words.size() > 9 ? 2 : 1;
  const auto short_words = std::count_if(words.begin(), words.end(), [&](std::string_view word) {
    return word.size() <= widest || (word.size() <= 4 && word.ends_with(".0") && is_digit(word[0]));
  });
  return words.size() >= 3 && 4 * short_words >= 3 * std::ssize(words);
}

/// Reads a row with a bar between all its cells, where an empty space is a blank.
bool read_framed_cells(std::string_view text, SudokuLine& line) {
  Fields cells = words_of(trim(text), "|");
  std::transform(cells.begin(), cells.end(), cells.begin(), trim);
  if (!are_single_cells(cells)) return false;
  for (const std::string_view cell : cells) add_cell(cell, line);
  return true;
}

void read_loose_cells(std::string_view text, SudokuLine& line) {
  const Fields words = words_of(text, " \t|,;\"[]");
  const bool separate = are_single_cells(words);
  for (const std::string_view word : words) (separate ? add_cell : add_characters)(word, line);
}

void read_delimited_cells(const Fields& fields, SudokuLine& line) {
  for (const std::string_view field : fields) {
    add_cell(field, line);
    line.empty_tail = field.empty() ? line.empty_tail + 1 : 0;
  }
}

/// The field that is the puzzle, where a line has others too: an id, a rating, the solution.
std::optional<std::string_view> puzzle_among(const Fields& words, int size) {
  const auto blanks = [](std::string_view word) {
    return std::count_if(word.begin(), word.end(), is_blank_symbol);
  };
  std::size_t length = 0;
  for (const std::string_view word : words) length = std::max(length, word.size());
  const std::size_t asked = static_cast<std::size_t>(size) * size;
  if (std::any_of(words.begin(), words.end(), [&](auto word) { return word.size() == asked; })) {
    length = asked;
  }
  // Near lengths count, so that a mistyped puzzle is not passed over for the solution beside it.
  std::optional<std::string_view> best;
  for (const std::string_view word : words) {
    const bool near = 4 * word.size() >= 3 * length && 3 * word.size() <= 4 * length;
    if (near && (!best || blanks(word) > blanks(*best))) best = word;
  }
  const bool is_small_puzzle = length >= 15 && length <= 17 && words.size() > 1;
  if (length <= longest_row && !is_small_puzzle) return std::nullopt;
  const bool rows_in_a_line = words.size() == length && words.front().size() == words.back().size();
  return rows_in_a_line ? std::nullopt : best;
}

/// True for words of a language, as opposed to the letters of a grid.
bool is_prose(std::string_view cells) {
  std::size_t letters = 0;
  bool beyond_grid = false;
  for (const char c : cells) {
    if (!is_letter(c) || is_blank_symbol(c)) continue;
    ++letters;
    beyond_grid |= static_cast<std::size_t>((c | 32) - 'a') >= cells.size();
  }
  if (letters < 3) return false;
  const bool mixed_case = cells.find_first_of("ABCDEFGHIJKLMNOPQRSTUVW") != npos &&
                          cells.find_first_of("aeiou") != npos;
  return mixed_case || (beyond_grid && 2 * letters > cells.size());
}

std::optional<std::size_t> column_of_puzzles(const Fields& names) {
  for (const std::string_view wanted :
       {"puzzle", "puzzles", "quiz", "quizzes", "question", "sudoku", "grid", "board"}) {
    for (std::size_t column = 0; column < names.size(); ++column) {
      if (lower_case(names[column]) == wanted) return column;
    }
  }
  return std::nullopt;
}

bool is_name(std::string_view field) {
  return field.empty() || (field.size() > 1 && field.size() < 36 && is_letter(field[0]) &&
                           !is_blank_symbol(field[0]) && !contains(field, "."));
}

Kind kind_by_length(const SudokuLine& line) {
  return line.cells.size() > longest_row ? Kind::puzzle : Kind::row;
}

Kind read_cells(std::string_view text, std::optional<std::size_t> column, int size,
                SudokuLine& line) {
  const Fields fields = fields_of(text);
  if (std::all_of(fields.begin(), fields.end(), is_name)) {
    line.puzzle_column = column_of_puzzles(fields);
    if (line.puzzle_column) return Kind::header;
  }
  line.delimited = fields.size() > 1;
  if (column && *column < fields.size() && text.find_first_not_of(",;\t\" ") != npos &&
      fields.size() > 1 && (fields[*column].size() > 2 || !are_single_cells(fields))) {
    read_loose_cells(fields[*column], line);
    return Kind::puzzle;
  }
  if (const auto puzzle = puzzle_among(words_of(text, " \t,;:|\"'"), size)) {
    add_characters(*puzzle, line);
    return is_prose(line.cells) ? Kind::text : Kind::puzzle;
  }
  if (are_single_cells(fields) && !contains(text, "[")) {
    read_delimited_cells(fields, line);
    // A title in a spreadsheet is followed by empty fields alone.
    if (line.empty_tail + 1 < fields.size()) return kind_by_length(line);
  } else if (!contains(text, "|") || !read_framed_cells(text, line)) {
    read_loose_cells(text, line);
    line.stacks = words_of(trim(text), "|").size();
  }
  const bool is_wordy = is_prose(line.cells) || (!line.fault.empty() && is_prose(text));
  if (!is_wordy) return kind_by_length(line);
  const bool all_names = std::all_of(fields.begin(), fields.end(), is_name);
  return all_names && fields.size() > 1 && !fields[1].empty() ? Kind::header : Kind::text;
}

}  // namespace

SudokuLine scan_sudoku_line(std::string_view text, std::optional<std::size_t> puzzle_column,
                            int size) {
  std::string plain;
  if (!is_ascii(text) || text.ends_with('\x1A')) {
    plain = plain_text(text);
    text = plain;
  }
  const std::string_view inner = trim(text);
  SudokuLine line;
  if (inner.empty() && std::count(text.begin(), text.end(), '\t') < 3) {
    line.kind = Kind::blank;
  } else if (inner.starts_with('#') || inner.starts_with("sep=") || inner.starts_with("```")) {
    line.kind = Kind::comment;
  } else if (is_rule(inner)) {
    line.kind = Kind::rule;
  } else if (inner.starts_with('[') && inner.ends_with(']') && is_letter(inner[1])) {
    line.kind = Kind::section;
    line.cells = lower_case(inner.substr(1, inner.size() - 2));
  } else {
    line.kind = read_cells(without_comment(text), puzzle_column, size, line);
    if (line.kind == Kind::text || line.kind == Kind::header) {
      line.fault = in_quotes(inner) + " is not a puzzle";
      line.cells = line.cells.substr(0, longest_row);
    }
  }
  return line;
}

}  // namespace tessera::formats
