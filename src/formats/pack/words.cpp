#include "formats/pack/words.hpp"

#include <algorithm>
#include <charconv>
#include <system_error>

#include "formats/text/lines.hpp"

namespace tessera::formats {

std::vector<DrawnRow> split_rows(std::string_view text) {
  std::vector<DrawnRow> rows;
  std::size_t indentation = text.size();
  DrawnRow next;
  for (const std::string_view line : split_lines(text)) {
    next.text = trim_end(line);
    if (!next.text.empty()) {
      indentation = std::min(indentation, line.find_first_not_of(" \t"));
      rows.push_back(next);
      ++next.row;
    } else if (next.row > 0) {
      next.row = 0;
      ++next.layer;
    }
    ++next.line;
  }
  for (DrawnRow& row : rows) row.text.remove_prefix(indentation);
  return rows;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
    words.push_back(text.substr(0, text.find_first_of(" \t")));
  }
  return words;
}

std::optional<int> whole_number(std::string_view text) {
  text = trim(text);
  int value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end || text.starts_with('-')) return std::nullopt;
  return value;
}

std::vector<int> whole_numbers(std::string_view text, char separator) {
  std::vector<int> numbers;
  while (true) {
    const std::size_t end = text.find(separator);
    const std::optional<int> number = whole_number(text.substr(0, end));
    if (!number) return {};
    numbers.push_back(*number);
    if (end == std::string_view::npos) return numbers;
    text.remove_prefix(end + 1);
  }
}

std::optional<Turn> turn_named(std::string_view word) {
  if (word == "fixed") return Turn::fixed;
  if (word == "rotate") return Turn::rotate;
  if (word == "flip") return Turn::flip;
  return std::nullopt;
}

std::string cell_name(Cell cell) {
  const std::string flat = std::to_string(cell.row) + ',' + std::to_string(cell.column);
  return cell.layer == 0 ? flat : flat + ',' + std::to_string(cell.layer);
}

}  // namespace tessera::formats
