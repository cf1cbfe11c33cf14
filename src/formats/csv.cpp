#include "formats/csv.hpp"

#include <regex>

#include "formats/text/escape.hpp"

namespace tessera::formats {
namespace {

/// True if a spreadsheet might take `text` for a formula, a number, a date or a truth value.
bool would_be_converted(const std::string& text) {
  static const std::regex formula("^ *[-=+@']");
  static const std::regex words_of_values(
      "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}|true|false|[ap]m|[et]|€|£",
      std::regex::icase);
  static const std::regex truth("true|false", std::regex::icase);
  if (std::regex_search(text, formula) || std::regex_match(text, truth)) return true;
  const std::string rest = std::regex_replace(text, words_of_values, "");
  return rest.find_first_of("0123456789") != std::string::npos &&
         rest.find_first_not_of("0123456789 .,:/-+%$()") == std::string::npos;
}

}  // namespace

// A leading apostrophe is how spreadsheets themselves mark text.
std::string csv_text(std::string_view text) {
  std::string field = escape_controls(text);
  if (would_be_converted(field.substr(0, 200))) field.insert(0, "'");
  if (field.find_first_of(",;\" ") == std::string::npos) return field;
  std::string quoted = "\"";
  for (const char c : field) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace tessera::formats
