#include "formats/sudoku/words.hpp"

#include <algorithm>
#include <array>

#include "formats/sudoku/symbols.hpp"
#include "formats/text/lines.hpp"

namespace tessera::formats {
namespace {

/// One letter more, and it could be a mistyped 4x4.
constexpr std::size_t longest_word_of_a_remark = 14;

}  // namespace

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
                          take("\u2503", "|") || take("\u2551", "|") || take("\u2013", "-") ||
                          take("\u2212", "-") || take("\x1A", "") ||
                          (box_drawing && take(text.substr(0, 3), "-"));
    if (!replaced) take(text.substr(0, 1), text.substr(0, 1));
  }
  return plain;
}

Words words_of(std::string_view text, std::string_view separators) {
  std::array<bool, 256> separates{};
  for (const unsigned char separator : separators) separates[separator] = true;
  const auto is_separator = [&](unsigned char c) { return separates[c]; };
  Words words;
  for (auto at = text.begin();
       (at = std::find_if_not(at, text.end(), is_separator)) != text.end();) {
    words.emplace_back(at, std::find_if(at, text.end(), is_separator));
    at += std::ssize(words.back());
  }
  return words;
}

Words fields_of(std::string_view text) {
  Words best;
  for (const char delimiter : {'\t', ';', ','}) {
    if (text.find(delimiter) == npos && (delimiter != ',' || !best.empty())) continue;
    Words fields;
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

std::size_t longest_of(const Words& words) {
  std::size_t length = 0;
  for (const std::string_view word : words) length = std::max(length, word.size());
  return length;
}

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

std::optional<std::size_t> column_of_puzzles(const Words& names) {
  for (const std::string_view wanted :
       {"puzzle", "puzzles", "quiz", "quizzes", "question", "sudoku", "grid", "board"}) {
    for (std::size_t column = 0; column < names.size(); ++column) {
      if (lower_case(names[column]) == wanted) return column;
    }
  }
  return std::nullopt;
}

bool has_many_cells(std::string_view text) {
  const auto is_cell = [](char c) { return is_digit(c) || c == '.' || c == '_' || c == '*'; };
  const Words words = words_of(text, " \t|,;\"");
  const auto is_lone = [](std::string_view word) { return word.size() == 1; };
  const auto delimiters =
      std::count_if(text.begin(), text.end(), [](char c) { return c == ',' || c == ';'; });
  return std::count_if(text.begin(), text.end(), is_cell) >= 16 ||
         std::count_if(words.begin(), words.end(), is_lone) >= (delimiters >= 15 ? 4 : 12);
}

bool is_remark(std::string_view text) {
  const bool is_labelled = contains(text, ": ");
  if (!is_labelled && !text.ends_with('.')) return false;
  const Words words = words_of(text, " \t");
  const auto letters = std::count_if(text.begin(), text.end(), is_letter);
  const auto spaces = std::count(text.begin(), text.end(), ' ');
  const bool has_few_dots = std::count(text.begin(), text.end(), '.') <= 2 && !contains(text, "..");
  return (is_labelled || words.size() >= 3) && has_few_dots &&
         2 * letters >= std::ssize(text) - spaces &&
         longest_of(words) <= longest_word_of_a_remark && !has_many_cells(text);
}

bool are_names(const Words& fields) {
  return std::all_of(fields.begin(), fields.end(), [](std::string_view field) {
    return field.empty() || (field.size() > 1 && field.size() < 36 && is_letter(field[0]) &&
                             !is_blank_symbol(field[0]) && !contains(field, ".."));
  });
}

std::vector<int> numbers_of(std::string_view text) {
  std::vector<int> numbers;
  for (const std::string_view word : words_of(text, " \t,;xX")) {
    if (numbers.size() == 3 || word.size() > 2 || !is_digit(word.front()) || !is_digit(word.back()))
      return {};
    numbers.push_back(std::stoi(std::string(word)));
  }
  return numbers;
}

}  // namespace tessera::formats
