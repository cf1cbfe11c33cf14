#include "formats/pack/matrix.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include <fmt/core.h>

#include "formats/pack/words.hpp"
#include "formats/text/lines.hpp"
#include "pack/model/limits.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

using Entries = std::vector<std::string_view>;

std::string_view stripped(std::string_view text, std::string_view characters) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(characters)));
  return text.substr(0, text.find_last_not_of(characters) + 1);
}

/// Numerical programs write "1.0" or "1.000e+00".
std::optional<bool> bit_of(std::string_view entry) {
  const std::size_t exponent = std::min(entry.size(), entry.find_first_of("eE"));
  if (!stripped(entry.substr(exponent), "eE+-0").empty()) return std::nullopt;
  entry = entry.substr(0, exponent);
  if (entry.empty() || (entry[0] != '0' && entry[0] != '1')) return std::nullopt;
  const bool whole =
      entry.size() == 1 || (entry[1] == '.' && stripped(entry.substr(2), "0").empty());
  return whole ? std::optional(entry[0] == '1') : std::nullopt;
}

bool is_row_of_bits(const Entries& entries) {
  return !entries.empty() && std::all_of(entries.begin(), entries.end(),
                                         [](auto entry) { return entry.empty() || bit_of(entry); });
}

/// No name is 0 or 1, unless the columns are numbered.
bool is_header(const Entries& row) {
  if (std::none_of(row.begin(), row.end(), bit_of)) return true;
  const int first = whole_number(row[0]) == 1 ? 1 : 0;
  for (int column = 0; column < std::ssize(row); ++column) {
    if (whole_number(row[column]) != first + column) return false;
  }
  return !is_row_of_bits(row);
}

/// A spreadsheet's "#N/A" is no comment.
bool is_comment(std::string_view line) {
  return line.starts_with('|') || line.starts_with("sep=") ||
         (line.starts_with('#') && stripped(split_words(line)[0], "#").empty());
}

/// A blank between two commas, semicolons or tabs is an entry, so that no column slips.
Entries entries_of(std::string_view line) {
  const char* separators = line.find_first_of(",;") != std::string_view::npos ? ",;"
                           : trim(line).find('\t') != std::string_view::npos  ? "\t"
                                                                              : "";
  Entries entries;
  for (std::size_t at = 0; at < line.size();) {
    const std::string_view field = line.substr(at, line.find_first_of(separators, at) - at);
    at += field.size() + 1;
    const std::string_view entry = stripped(field, " \t\"[]{}()");
    const Entries words = split_words(entry);
    if (*separators == '\0' || is_row_of_bits(words)) {
      entries.insert(entries.end(), words.begin(), words.end());
    } else {
      entries.push_back(entry);
    }
  }
  while (!entries.empty() && entries.back().empty()) entries.pop_back();
  if (entries.size() != 1 || !stripped(entries[0], "01").empty()) return entries;
  Entries digits;
  for (const char& digit : entries[0]) digits.emplace_back(&digit, 1);
  return digits;
}

/// The next line that is not blank or a comment; empty at the end.
Entries next_row(LineReader& lines) {
  while (const std::optional<std::string_view> line = lines.next()) {
    if (is_comment(trim(*line))) continue;
    if (Entries entries = entries_of(*line); !entries.empty()) return entries;
  }
  return {};
}

std::vector<std::string> items_of(const Entries& first_row, std::size_t line) {
  if (first_row.size() > pack::max_items) {
    throw InputError(fmt::format("more than the limit of {} items", pack::max_items), line);
  }
  const bool has_names = is_header(first_row);
  std::vector<std::string> items;
  std::set<std::string_view> names;
  for (const std::string_view name : first_row) {
    if (has_names && (name.empty() || !names.insert(name).second)) {
      throw InputError(fmt::format("column {} needs a name of its own", items.size() + 1), line);
    }
    items.push_back(has_names ? std::string(name) : std::to_string(items.size()));
  }
  return items;
}

std::vector<int> option_of(const Entries& row, std::size_t columns, std::size_t line) {
  if (row.size() != columns) {
    throw InputError(
        fmt::format("this row of the matrix is {} wide, but the first is {}", row.size(), columns),
        line);
  }
  std::vector<int> option;
  for (int column = 0; column < std::ssize(row); ++column) {
    const std::optional<bool> bit = bit_of(row[column]);
    if (!bit) {
      throw InputError(fmt::format("column {} of the matrix has {}, not 0 or 1", column + 1,
                                   row[column].empty() ? "a blank" : in_quotes(row[column])),
                       line);
    }
    if (*bit) option.push_back(column);
  }
  return option;
}

}  // namespace

bool starts_as_matrix(std::string_view bytes) {
  LineReader lines(source_of(bytes));
  try {
    for (int count = 0; count < 3; ++count) {
      const Entries row = next_row(lines);
      if (!is_header(row) && 2 * std::count_if(row.begin(), row.end(), bit_of) > std::ssize(row)) {
        return true;
      }
    }
    return false;
  } catch (const InputError&) {
    return false;  // A line is too long for a matrix, though it may not be for another format.
  }
}

ExactCover read_matrix(std::string_view bytes) {
  LineReader lines(source_of(bytes));
  Entries row = next_row(lines);
  ExactCover problem{items_of(row, lines.line()), static_cast<int>(row.size()), {}};
  if (is_header(row)) row = next_row(lines);
  for (; !row.empty(); row = next_row(lines)) {
    if (problem.options.size() == pack::max_placements) {
      throw InputError(fmt::format("more than the limit of {} options", pack::max_placements),
                       lines.line());
    }
    problem.options.push_back(option_of(row, problem.items.size(), lines.line()));
  }
  return problem;
}

}  // namespace tessera::formats
