#include "formats/sudoku/line.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <vector>

#include "formats/sudoku/symbols.hpp"
#include "formats/sudoku/words.hpp"
#include "formats/text/lines.hpp"

namespace tessera::formats {
namespace {

using Kind = SudokuLine::Kind;

/// The longest row has 25 cells and the next longer puzzle 36; a mistyped one is near either.
constexpr std::size_t longest_row = 30;

bool is_ascii(char c) {
  return static_cast<unsigned char>(c) < 128;
}

bool is_ascii(std::string_view text) {
  return is_ascii(std::accumulate(text.begin(), text.end(), '\0', std::bit_or<char>()));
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
  if (word.empty() || word == "-1") {
    line.cells += word.empty() ? '.' : '-';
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
bool are_single_cells(const Words& words) {
  const std::size_t widest = words.size() > 9 ? 2 : 1;
  const auto short_words = std::count_if(words.begin(), words.end(), [&](std::string_view word) {
    return word.size() <= widest || word == "-1" || word == "-1.0" ||
           (word.size() <= 4 && word.ends_with(".0") && is_digit(word[0]));
  });
  return words.size() >= 3 && 4 * short_words >= 3 * std::ssize(words);
}

/// Reads a row with a bar between all its cells, where an empty space is a blank.
bool read_framed_cells(std::string_view text, SudokuLine& line) {
  Words cells = words_of(trim(text), "|");
  std::transform(cells.begin(), cells.end(), cells.begin(), trim);
  if (!are_single_cells(cells)) return false;
  for (const std::string_view cell : cells) add_cell(cell, line);
  return true;
}

void read_loose_cells(std::string_view text, SudokuLine& line) {
  const Words words = words_of(text, " \t|,;\"[]");
  const bool separate = are_single_cells(words);
  for (const std::string_view word : words) (separate ? add_cell : add_characters)(word, line);
}

void read_delimited_cells(const Words& fields, SudokuLine& line) {
  for (const std::string_view field : fields) {
    add_cell(field, line);
    line.empty_tail = field.empty() ? line.empty_tail + 1 : 0;
  }
}

/// Reads a row of pencil marks: each cell lists its digits in order, and a lone digit is a clue.
bool read_pencil_marks(std::string_view text, SudokuLine& line) {
  const auto is_list = [](char one, char next) { return is_digit(one) && is_digit(next); };
  if (std::adjacent_find(text.begin(), text.end(), is_list) == text.end() ||
      text.find_first_not_of("123456789 \t|,;\"") != npos) {
    return false;
  }
  const Words cells = words_of(text, " \t|,;\"");
  const auto lists_digits = [&](std::string_view cell) {
    return std::adjacent_find(cell.begin(), cell.end(), std::greater_equal()) == cell.end() &&
           cell.back() - '0' <= std::ssize(cells);
  };
  const auto is_whole_row = [&](std::string_view cell) { return cell.size() == cells.size(); };
  if (cells.size() < 4 || cells.size() > 9 ||
      (line.delimited && fields_of(text).size() > cells.size() + 1) ||
      !std::all_of(cells.begin(), cells.end(), lists_digits) ||
      std::all_of(cells.begin(), cells.end(), is_whole_row)) {
    return false;
  }
  for (const std::string_view cell : cells) line.cells += cell.size() == 1 ? cell[0] : '.';
  line.stacks = words_of(trim(text), "|").size();
  return true;
}

bool has_link(std::string_view text) {
  return contains(text, "://") || contains(text, "www.");
}

/// The words of which one may be a whole puzzle.
Words long_words_of(std::string_view text) {
  const std::size_t equals = text.find('=');
  const bool has_key = equals != npos && equals > 0 && is_letter(text[equals - 1]);
  const bool is_wrapped = has_key || has_link(text) || trim(text).starts_with('<');
  return words_of(text, is_wrapped ? " \t,;:|\"'=&/?#<>()" : " \t,;:|\"'");
}

/// The field that is the puzzle, where a line has others too: an id, a rating, the solution.
std::optional<std::string_view> puzzle_among(const Words& words, int size) {
  const auto blanks = [](std::string_view word) {
    // Ids and dates have dashes too, so those count last.
    const auto dashes = std::count(word.begin(), word.end(), '-');
    return std::pair(std::count_if(word.begin(), word.end(), is_blank_symbol) - dashes, dashes);
  };
  std::size_t length = longest_of(words);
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

Kind kind_by_length(const SudokuLine& line) {
  return line.cells.size() > longest_row ? Kind::puzzle : Kind::row;
}

Kind read_cells(std::string_view text, std::optional<std::size_t> column, int size,
                SudokuLine& line) {
  const Words fields = fields_of(text);
  if (are_names(fields)) {
    line.puzzle_column = column_of_puzzles(fields);
    if (line.puzzle_column) return Kind::header;
  }
  line.delimited = fields.size() > 1;
  if (column && *column < fields.size() && text.find_first_not_of(",;\t\" ") != npos &&
      fields.size() > 1 && (fields[*column].size() > 2 || !are_single_cells(fields))) {
    const std::string_view field = fields[*column];
    read_loose_cells(
        has_link(field) ? puzzle_among(long_words_of(field), size).value_or(field) : field, line);
    return Kind::puzzle;
  }
  if (const auto puzzle = puzzle_among(long_words_of(text), size)) {
    add_characters(*puzzle, line);
    return is_prose(line.cells) ? Kind::text : Kind::puzzle;
  }
  if (read_pencil_marks(text, line)) return Kind::row;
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
  if (contains(text, "|") && longest_of(words_of(text, " |")) == 1) return kind_by_length(line);
  return are_names(fields) && fields.size() > 1 && !fields[1].empty() ? Kind::header : Kind::text;
}

/// An XML or HTML tag and the text after it matter only if they hold a puzzle, or enough cells for
/// one.
Kind read_markup(std::string_view text, int size, SudokuLine& line) {
  const std::optional<std::string_view> puzzle = puzzle_among(long_words_of(text), size);
  if (puzzle && !is_prose(*puzzle)) {
    add_characters(*puzzle, line);
    return Kind::puzzle;
  }
  if (!has_many_cells(text)) return Kind::blank;
  line.fault = in_quotes(text) + " has no unbroken run of cells";
  return Kind::puzzle;
}

bool has_written_blank(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool ends_number = text[at] == '0' && at > 0 && is_digit(text[at - 1]);
    if (is_blank_symbol(text[at]) && !ends_number) return true;
  }
  return false;
}

/// Notes what else a line that was read as cells may be, which its neighbours will decide.
void note_other_readings(std::string_view text, SudokuLine& line) {
  const std::string_view inner = trim(text);
  line.is_remark = is_remark(inner);
  const bool is_no_row = line.cells.size() > sudoku_symbols.size() || contains(line.cells, ":");
  if (line.kind == Kind::row && line.is_remark && is_no_row) line.kind = Kind::text;
  if (line.kind == Kind::text || line.kind == Kind::header) {
    line.is_caption = longest_of(long_words_of(inner)) <= longest_row && !has_many_cells(inner);
    line.fault = in_quotes(inner) + " is not a puzzle";
    line.cells = line.cells.substr(0, longest_row);
  } else if (line.kind == Kind::row) {
    if (line.cells.size() <= 5) line.numbers = numbers_of(inner);
    if (contains(text, "|") && !has_written_blank(text)) {
      line.barred_text = trim_end(text);
    }
  }
}

/// What JSON has around its lists, alone on a line.
bool is_brackets(std::string_view text) {
  return text.find_first_not_of("[],") == npos && text.find_first_of("[]") != npos;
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
  } else if (inner.starts_with('#') || inner.starts_with("sep=") || inner.starts_with("```") ||
             is_brackets(inner)) {
    line.kind = Kind::comment;
  } else if (is_rule(inner)) {
    if (inner.find_first_not_of("-| \t") == npos) read_cells(inner, std::nullopt, size, line);
    line.kind = Kind::rule;
  } else if (inner.starts_with('<') && !puzzle_column) {
    line.kind = read_markup(inner, size, line);
  } else if (inner.starts_with('[') && inner.ends_with(']') && is_letter(inner[1])) {
    line.kind = Kind::section;
    line.cells = lower_case(inner.substr(1, inner.size() - 2));
  } else {
    line.kind = read_cells(without_comment(text), puzzle_column, size, line);
    note_other_readings(without_comment(text), line);
  }
  return line;
}

}  // namespace tessera::formats
